/* Stands before every C++ source, and makes libc++, as on macOS, behave as the judges' library. */
#if defined __has_include && !defined MAZEKIT_LIBCXX_H
#define MAZEKIT_LIBCXX_H
#if __has_include(<__config>)

/* Its own switch for checking indexes, from version 18, from 15, and before. */
#if defined _GLIBCXX_ASSERTIONS && __has_include(<__assertion_handler>)
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#elif defined _GLIBCXX_ASSERTIONS && __has_include(<__assert>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#elif defined _GLIBCXX_ASSERTIONS
#define _LIBCPP_DEBUG 0
#endif

/* Its __gcd refuses signed numbers. These are templates so that a program's own is chosen first. */
namespace std {
template <class = void> long long __gcd(long long a, long long b) {
    return b == 0 ? a : __gcd<>(b, a % b);
}
template <class = void> long __gcd(long a, long b) {
    return b == 0 ? a : __gcd<>(b, a % b);
}
template <class = void> int __gcd(int a, int b) {
    return b == 0 ? a : __gcd<>(b, a % b);
}
} // namespace std

#endif
#endif
