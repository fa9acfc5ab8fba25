/* Loaded before the C library for a trial run. It names each file that is opened for reading and
   does not exist, and changes nothing else. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static void notice(const char *path, int is_for_reading) {
    if (path && is_for_reading && access(path, F_OK) != 0) dprintf(2, "\nmissing file: %s\n", path);
}

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

#define WATCH(fopen, freopen, open)                                         \
    FILE *fopen(const char *path, const char *mode) {                       \
        notice(path, *mode == 'r');                                         \
        return REAL(fopen)(path, mode);                                     \
    }                                                                       \
    FILE *freopen(const char *path, const char *mode, FILE *stream) {       \
        notice(path, *mode == 'r');                                         \
        return REAL(freopen)(path, mode, stream);                           \
    }                                                                       \
    int open(const char *path, int flags, ...) {                            \
        va_list rest;                                                       \
        va_start(rest, flags);                                              \
        int rights = flags & O_CREAT ? va_arg(rest, int) : 0;               \
        va_end(rest);                                                       \
        notice(path, !(flags & (O_CREAT | O_WRONLY)));                      \
        return REAL(open)(path, flags, rights);                             \
    }

WATCH(fopen, freopen, open)
#ifdef __GLIBC__
WATCH(fopen64, freopen64, open64)
#endif
