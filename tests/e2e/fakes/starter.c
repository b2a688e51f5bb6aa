// Starts its argument with `-c a.cu` in each of the C library's nine ways, from four threads with small stacks.
#undef _GNU_SOURCE
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): it declares execvpe
#include <limits.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 4, EXEC_WAYS = 7, WAYS = 9 };

static void become(int way, char *const *words) {
    if (way == 0)
        execv(words[0], words);
    else if (way == 1)
        execve(words[0], words, environ);
    else if (way == 2)
        execvp(words[0], words);
    else if (way == 3)
        execvpe(words[0], words, environ);
    else if (way == 4)
        execl(words[0], words[0], words[1], words[2], (char *)NULL);
    else if (way == 5)
        execlp(words[0], words[0], words[1], words[2], (char *)NULL);
    else
        execle(words[0], words[0], words[1], words[2], (char *)NULL, environ);
    _exit(1);
}

// Gives NULL if every start succeeded.
static void *start_each_way(void *program) {
    char *const words[] = {program, "-c", "a.cu", NULL};
    for (int way = 0; way < WAYS; way++) {
        pid_t child = way < EXEC_WAYS ? fork() : -1;
        if (child == 0)
            become(way, words);
        if (way >= EXEC_WAYS &&
            (way == EXEC_WAYS ? posix_spawn : posix_spawnp)(&child, program, NULL, NULL, words, environ))
            return program;
        int status = 1;
        if (waitpid(child, &status, 0) != child || status)
            return program;
    }
    return NULL;
}

int main(int count, char **words) {
    pthread_t threads[THREADS];
    pthread_attr_t small;
    if (count != 2 || pthread_attr_init(&small) || pthread_attr_setstacksize(&small, PTHREAD_STACK_MIN))
        return 1;
    for (int i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], &small, start_each_way, words[1]))
            return 1;
    int failures = 0;
    for (int i = 0; i < THREADS; i++) {
        void *failed = NULL;
        failures += pthread_join(threads[i], &failed) || failed;
    }
    return failures;
}
