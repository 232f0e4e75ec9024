#!/bin/sh
# Gradescope runs this once, as root, to make its image.
set -eu
cd "$(dirname "$0")"
apt-get update
apt-get install --yes --no-install-recommends \
    ca-certificates curl g++ openjdk-17-jdk-headless python3
if ! command -v cargo; then
    # In /opt, so that Rust submissions can use it too.
    export RUSTUP_HOME=/opt/rust CARGO_HOME=/opt/rust
    curl --fail --silent --show-error https://sh.rustup.rs |
        sh -s -- -y --profile minimal --no-modify-path
    PATH="/opt/rust/bin:$PATH"
fi
cargo install --locked --root /usr/local --path hanoi/crates/cli
