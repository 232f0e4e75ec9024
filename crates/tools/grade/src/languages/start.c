// Is linked into every C and C++ program, and runs before its main.

#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#endif

#include <stdio.h>
#include <stdlib.h>

#ifndef _WIN32
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>

static uintptr_t stack_top;
static uintptr_t stack_size;

// The system calls a full stack a segmentation fault. The address tells the two apart.
static void name_the_fault(int number, siginfo_t *fault, void *context) {
    const uintptr_t one_large_frame = 1 << 20;
    (void)context;
    if (stack_top - (uintptr_t)fault->si_addr < stack_size + one_large_frame) {
        fputs("stack overflow\n", stderr);
    }
    raise(number);
}

static void watch_the_stack(void) {
    static char room[1 << 16];
    static stack_t other_stack;
    static struct sigaction action;
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    stack_top = (uintptr_t)&limit;
    stack_size = limit.rlim_cur;
    other_stack.ss_sp = room;
    other_stack.ss_size = sizeof room;
    sigaltstack(&other_stack, NULL);
    action.sa_sigaction = name_the_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, NULL);
}
#endif

__attribute__((constructor)) static void start(void) {
    // Otherwise the output is lost when the program crashes, or is stopped.
    if (getenv("HANOI_UNBUFFERED")) {
        setvbuf(stdout, NULL, _IONBF, 0);
    }
#ifndef _WIN32
    watch_the_stack();
#endif
}
