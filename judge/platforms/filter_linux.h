/* The system calls that a program may not make, by seccomp. They are what Landlock leaves open. */
#ifndef FILTER_LINUX_H
#define FILTER_LINUX_H

#include <sys/syscall.h>

/* From <linux/audit.h>, <linux/filter.h> and <linux/seccomp.h>, which not every system installs. */
#if defined __x86_64__
#define OWN_ARCH 0xC000003E
#elif defined __aarch64__
#define OWN_ARCH 0xC00000B7
#endif
enum { ARCH_I386 = 0x40000003, CALL_AT = 0, ARCH_AT = 4, ARGUMENTS_AT = 16 };
enum { LOAD = 0x20, AND = 0x54, IF_EQUAL = 0x15, IF_AT_LEAST = 0x35, RETURN = 0x06 };
enum { ALLOW = 0x7FFF0000, FAIL_WITH = 0x50000, SET_FILTER = 1, KEEP_SPECULATION = 4 };
enum { PIDFD_SEND_SIGNAL = 424, IO_URING_SETUP = 425, OPENAT2 = 437, FIRST_UNKNOWN_CALL = 452 };
enum { SOCKET_SET_OWNER = 0x8901, SOCKET_SET_GROUP = 0x8902 };

/* A program may not leave its process group. Only a call with this key can make one. */
static uint32_t group_key[2];

#ifdef OWN_ARCH
static struct instruction {
    uint16_t code;
    uint8_t skip_if, skip_else;
    uint32_t value;
} filter[512];
static unsigned short filter_length;

static void emit(int code, uint32_t value, int skip_if, int skip_else) {
    struct instruction instruction = {(uint16_t)code, (uint8_t)skip_if, (uint8_t)skip_else, value};
    filter[filter_length++] = instruction;
}

/* With the error 0, the call seems to succeed and does nothing. */
static void refuse(int call, int error) {
    emit(IF_EQUAL, call, 0, 1);
    emit(RETURN, FAIL_WITH | error, 0, 0);
}

static void refuse_by(int call, int error, int argument, uint32_t mask, uint32_t value, int equal) {
    emit(IF_EQUAL, call, 0, 5);
    emit(LOAD, ARGUMENTS_AT + 8 * argument, 0, 0);
    emit(AND, mask, 0, 0);
    emit(IF_EQUAL, value, !equal, equal);
    emit(RETURN, FAIL_WITH | error, 0, 0);
    emit(LOAD, CALL_AT, 0, 0);
}

static void refuse_unless(int call, int error, int argument, uint32_t value) {
    refuse_by(call, error, argument, UINT32_MAX, value, 0);
}

/* Before Linux 6.2, Landlock lets a file be emptied by an open() that does not ask to write. */
static void refuse_emptying(int call, int flags_argument) {
    refuse_by(call, EACCES, flags_argument, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC, 1);
    refuse_by(call, EACCES, flags_argument, O_ACCMODE | O_TRUNC, O_ACCMODE | O_TRUNC, 1);
}

/* A 32-bit program has other numbers. It gets only those for reading, writing, memory and time. */
static void begin_filter(void) {
    static const int plain_i386[] = {1,   3,   4,   6,   13,  19,  20,  33,  45,  85,  91,
                                     122, 125, 140, 145, 146, 163, 174, 175, 191, 192, 195,
                                     197, 224, 240, 243, 252, 258, 265, 300, 355, 383, 403};
    enum { PLAIN_COUNT = sizeof plain_i386 / sizeof *plain_i386, OPENAT_I386 = 295 };
    int i;
    filter_length = 0;
    emit(LOAD, ARCH_AT, 0, 0);
    emit(IF_EQUAL, OWN_ARCH, PLAIN_COUNT + 8, 0);
    emit(IF_EQUAL, ARCH_I386, 0, PLAIN_COUNT + 5);
    emit(LOAD, CALL_AT, 0, 0);
    for (i = 0; i < PLAIN_COUNT; i++)
        emit(IF_EQUAL, plain_i386[i], PLAIN_COUNT - i + 4, 0);
    emit(IF_EQUAL, OPENAT_I386, 0, 3);
    emit(LOAD, ARGUMENTS_AT + 8 * 2, 0, 0);
    emit(AND, O_TRUNC, 0, 0);
    emit(IF_EQUAL, 0, 1, 0);
    emit(RETURN, FAIL_WITH | ENOSYS, 0, 0);
    emit(RETURN, ALLOW, 0, 0);
    emit(LOAD, CALL_AT, 0, 0);
    emit(IF_AT_LEAST, FIRST_UNKNOWN_CALL, 0, 1);
    emit(RETURN, FAIL_WITH | ENOSYS, 0, 0);
}

static int end_filter(void) {
    struct {
        unsigned short length;
        struct instruction *instructions;
    } program = {(unsigned short)(filter_length + 1), filter};
    emit(RETURN, ALLOW, 0, 0);
    return (int)syscall(SYS_seccomp, SET_FILTER, KEEP_SPECULATION, &program);
}

/* The runner takes this filter and its programs inherit it. To load one in each program would
 * nearly double the cost of a tiny run. */
static int filter_calls(void) {
    /* The network, and things that would last longer than the run. */
    static const int refused[] = {SYS_socket,  SYS_shmget,     SYS_shmat,  SYS_shmctl,
                                  SYS_semget,  SYS_semctl,     SYS_msgget, SYS_msgctl,
                                  SYS_mq_open, SYS_mq_unlink,  SYS_keyctl, SYS_truncate,
                                  SYS_add_key, SYS_request_key};
    /* Landlock does not guard a file's mode, owner, times or attributes. */
    static const int ignored[] = {
#ifdef SYS_chmod
        SYS_chmod,       SYS_chown,        SYS_lchown,      SYS_utime,    SYS_utimes,
        SYS_futimesat,
#endif
        SYS_fchmod,      SYS_fchmodat,     SYS_fchown,      SYS_fchownat, SYS_utimensat,
        SYS_setxattr,    SYS_lsetxattr,    SYS_fsetxattr,   SYS_setsid,   SYS_setpriority,
        SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr};
    size_t i;
    if (syscall(SYS_getrandom, group_key, sizeof group_key, 0) != sizeof group_key)
        return -1;
    begin_filter();
    for (i = 0; i < sizeof refused / sizeof *refused; i++)
        refuse(refused[i], EACCES);
    for (i = 0; i < sizeof ignored / sizeof *ignored; i++)
        refuse(ignored[i], 0);
    refuse(IO_URING_SETUP, ENOSYS); /* a filter cannot see what these two do */
    refuse(OPENAT2, ENOSYS);
    refuse_unless(SYS_setpgid, 0, 2, group_key[0]);
    refuse_unless(SYS_setpgid, 0, 3, group_key[1]);
    refuse_unless(SYS_prlimit64, EPERM, 0, 0);
    refuse_by(SYS_socketpair, EACCES, 1, SOCK_DGRAM, 0, 0); /* it could send to any address */
    refuse_emptying(SYS_openat, 2);
#ifdef SYS_open
    refuse_emptying(SYS_open, 1);
#endif
    return end_filter();
}

/* Before Linux 6.12 Landlock does not guard signals, so there a program may signal only itself. */
static int filter_signals(pid_t own) {
    static const int senders[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo,
                                  SYS_rt_tgsigqueueinfo};
    size_t i;
    begin_filter();
    for (i = 0; i < sizeof senders / sizeof *senders; i++)
        refuse_unless(senders[i], EPERM, 0, own);
    refuse(PIDFD_SEND_SIGNAL, ENOSYS);
    refuse_by(SYS_fcntl, EPERM, 1, UINT32_MAX, F_SETOWN, 1);
    refuse_by(SYS_fcntl, EPERM, 1, UINT32_MAX, F_SETOWN_EX, 1);
    refuse_by(SYS_ioctl, EPERM, 1, UINT32_MAX, SOCKET_SET_OWNER, 1);
    refuse_by(SYS_ioctl, EPERM, 1, UINT32_MAX, SOCKET_SET_GROUP, 1);
    return end_filter();
}
#else
#define filter_calls() (-1)
#define filter_signals(own) (-1)
#endif

#endif
