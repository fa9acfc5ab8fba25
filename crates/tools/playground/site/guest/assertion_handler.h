// Stands in for libc++'s own `__assertion_handler`. A failed check of a container is told to
// `sandbox/sanitizer.js`, and the program goes on, as it would on a judge.
#pragma once

// Merged calls would share one address, and so lose their lines.
extern "C" __attribute__((nomerge, cold)) void __library_check_failed(const char *message) throw();

#define _LIBCPP_ASSERTION_HANDLER(message) __library_check_failed(message)
