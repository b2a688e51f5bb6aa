/* The GPU Computing SDK's shrQATest.h: the lines with which a sample starts and ends. */
#ifndef NVCC_SHIM_SDK_SHR_QA_TEST_H
#define NVCC_SHIM_SDK_SHR_QA_TEST_H

#include "arguments.h"

enum shrQAstatus { QA_FAILED = 0, QA_PASSED = 1, QA_WAIVED = 2 };

static __inline void nvcc_shim_report_test(int argc, const char *const *argv, const char *mark, const char *form) {
    const char *slash = strrchr(argv[0], '/');
    const char *program = slash ? slash + 1 : argv[0];
    if (nvcc_shim_option(argc, argv, "qatest", 0)) {
        printf("&&&& %s %s\n", mark, program);
    } else {
        printf(form, program, mark);
    }
    fflush(stdout);
}

static __inline void nvcc_shim_finish_test(int argc, const char *const *argv, int status) {
    const char *verdict = status == QA_WAIVED ? "WAIVED" : status ? "PASSED" : "FAILED";
    nvcc_shim_report_test(argc, argv, verdict, "[%s] test results...\n%s\n");
}

static __inline void nvcc_shim_finish_test_and_exit(int argc, const char *const *argv, int status) {
    nvcc_shim_finish_test(argc, argv, status);
    exit(status ? EXIT_SUCCESS : EXIT_FAILURE);
}

#define shrQAStart(argc, argv) nvcc_shim_report_test(argc, (const char *const *)(argv), "RUNNING", "[%s] starting...\n")
#define shrQAFinish(argc, argv, status) nvcc_shim_finish_test(argc, (const char *const *)(argv), status)
#define shrQAFinishExit(argc, argv, status) nvcc_shim_finish_test_and_exit(argc, (const char *const *)(argv), status)
#define shrQAFinish2(automatic, argc, argv, status) shrQAFinish(argc, argv, status)
#define shrQAFinishExit2(automatic, argc, argv, status) shrQAFinishExit(argc, argv, status)

#endif
