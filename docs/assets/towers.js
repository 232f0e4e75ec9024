// @ts-nocheck
// Draws three towers in an <svg>, for the boards and for the puzzle.
/* exported Towers */

class Towers {
  static DISK_HEIGHT = 17;
  static pegX = (peg) => 55 + 110 * peg;

  /** `levels` is how many disks would fit above the floor, which is at y = 0. */
  constructor(svg, disks, levels, names = ["A", "B", "C"]) {
    const { DISK_HEIGHT, pegX } = Towers;
    const pegs = names.map(
      (_, peg) =>
        `<path d="M${pegX(peg)} 0v-${DISK_HEIGHT * disks + 8}"/>
         <text x="${pegX(peg)}" y="17" class="peg"></text>`,
    );
    const shapes = Array.from({ length: disks }, (_, index) => {
      const half = 12 + (40 * (index + 1)) / Math.max(disks, 3);
      return `<g class="disk">
        <rect x="${-half}" width="${2 * half}" height="${DISK_HEIGHT}" rx="5"/>
        <text y="13">${index + 1}</text></g>`;
    });
    const height = DISK_HEIGHT * levels + 10;
    svg.setAttribute("viewBox", `0 -${height} 330 ${height + 22}`);
    svg.innerHTML = ['<path d="M0 0h330"/>', ...pegs, ...shapes].join("");
    svg.querySelectorAll(".peg").forEach((label, peg) => (label.textContent = names[peg]));
    Object.assign(this, { svg, disks, names });
  }

  /** Each tower lists its disks, bottom first. A lifted disk is drawn above its peg. */
  draw(towers, { marked, lifted = null }) {
    const shapes = this.svg.querySelectorAll(".disk");
    towers.forEach((tower, peg) => {
      tower.forEach((disk, level) => {
        const y = -Towers.DISK_HEIGHT * (disk === lifted ? shapes.length + 1.5 : level + 1);
        shapes[disk - 1].style.transform = `translate(${Towers.pegX(peg)}px, ${y}px)`;
        shapes[disk - 1].classList.toggle("marked", disk === marked);
      });
    });
    this.svg.ariaLabel = towers
      .map((tower, peg) => `${this.names[peg]}: ${tower.join(", ") || "empty"}.`)
      .join(" ");
  }
}
