// Luogu calls it with INPUT OUTPUT ANSWER, and HUSTOJ with INPUT ANSWER OUTPUT. On Luogu testlib.h
// reports the verdict. Where that header is missing, its words and exit codes are given without it.
#if ON_LUOGU && defined(__has_include)
#if __has_include("testlib.h")
#include "testlib.h"
#define HAS_TESTLIB
#endif
#endif

// CHECK

enum ExitCode { IS_RIGHT = 0, IS_WRONG = 1, HAS_FAILED = 3 };

static int report(ExitCode verdict, const char *reason) {
#ifdef HAS_TESTLIB
    while (!ouf.seekEof())
        ouf.readChar(); // testlib refuses an output that it has not read
    quit(verdict == IS_RIGHT ? _ok : verdict == IS_WRONG ? _wa : _fail, reason);
#endif
    const char *word = verdict == IS_RIGHT ? "ok" : verdict == IS_WRONG ? "wrong answer" : "FAIL";
    std::fprintf(stderr, "%s %s\n", word, reason);
    return verdict;
}

int main(int argc, char *argv[]) {
#ifdef HAS_TESTLIB
    registerTestlibCmd(argc, argv);
#endif
    if (argc < 4)
        return report(HAS_FAILED, "it takes the names of three files");
    try {
        mazekit::check(argv[1], argv[ON_LUOGU ? 2 : 3], argv[ON_LUOGU ? 3 : 2]);
    } catch (const mazekit::Wrong &wrong) {
        return report(IS_WRONG, wrong.reason.c_str());
    } catch (const std::exception &error) {
        return report(HAS_FAILED, error.what());
    }
    return report(IS_RIGHT, "the answer is right");
}
