/*
 * The runner for Windows. runner.h gives its protocol.
 *
 * Each run is in a Job Object of its own, which counts what all its processes use and ends them
 * together. The stack is not set here: on Windows it is linked into the program.
 */
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0601
#include <windows.h>

#include <psapi.h>
#include <wchar.h>

#include "runner.h"

enum { LONGEST_PATH = 32768 };
static wchar_t wide_folder[LONGEST_PATH];

#include "confine_windows.h"

/* CPU time grows in ticks of 16 ms, so only a longer pause in it shows that a program sleeps. */
enum { SLEEP_NOTICED_MS = 100 };

static SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
static wchar_t *command;
static HANDLE input, output, token, job;
static double progress_ms;      /* when the CPU time last grew, or a sleep was last counted */
static volatile LONG errors_kb; /* all that the program has written there */

static double now_ms(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return 1e3 * (double)count.QuadPart / (double)frequency.QuadPart;
}

static HANDLE open_file(const char *path, DWORD access) {
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileA(path, access, sharing, &inherited, OPEN_EXISTING, 0, NULL);
    must(file != INVALID_HANDLE_VALUE);
    return file;
}

/* The program's command is the rest of ours, already quoted as Windows wants it. */
static wchar_t *program_command(void) {
    wchar_t *rest = GetCommandLineW();
    int quoted = 0;
    for (; *rest && (quoted || *rest != L' '); rest++)
        quoted ^= *rest == L'"';
    return _wcsdup(rest + 1);
}

/* On a judge, system("pause") fails and prints nothing. It does so here if we are the shell. */
static void take_the_shell_away(const char *program) {
    static wchar_t self[LONGEST_PATH];
    const char *suffix = strrchr(program, '.');
    if (suffix && _stricmp(suffix, ".exe") == 0 && GetModuleFileNameW(NULL, self, LONGEST_PATH))
        SetEnvironmentVariableW(L"COMSPEC", self);
}

static DWORD WINAPI collect_errors(void *pipe) {
    unsigned long long total = 0;
    DWORD count;
    while (ReadFile(pipe, errors + run.errors_length, PIPE_BYTES, &count, NULL)) {
        keep_errors(count);
        total += count;
        InterlockedExchange(&errors_kb, (LONG)(total / 1024));
    }
    return 0;
}

/* The job dies with its last handle, so with the runner; and a crash opens no dialog. */
static void make_job(void) {
    static JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules;
    rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                             JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                             JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    rules.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES;
    job = CreateJobObjectW(NULL, NULL);
    must(job &&
         SetInformationJobObject(job, JobObjectExtendedLimitInformation, &rules, sizeof rules));
}

/* It starts suspended, so that it does nothing outside the job. Returns NULL if it cannot start. */
static HANDLE start_program(HANDLE errors_pipe) {
    static STARTUPINFOW startup;
    PROCESS_INFORMATION started;
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = input;
    startup.hStdOutput = output;
    startup.hStdError = errors_pipe;
    if (!(token ? CreateProcessAsUserW(token, NULL, command, NULL, NULL, TRUE, CREATE_SUSPENDED,
                                       NULL, wide_folder, &startup, &started)
                : CreateProcessW(NULL, command, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL,
                                 wide_folder, &startup, &started))) {
        run.start_error = (long)GetLastError();
        return NULL;
    }
    if (!AssignProcessToJobObject(job, started.hProcess)) {
        TerminateProcess(started.hProcess, 1);
        exit(2);
    }
    progress_ms = now_ms();
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    return started.hProcess;
}

/* Notes the peak of one process, and returns what it has now. */
static long note_memory(HANDLE process) {
    PROCESS_MEMORY_COUNTERS used;
    if (!GetProcessMemoryInfo(process, &used, sizeof used))
        return 0;
    note_usage(0, (long)(used.PeakWorkingSetSize / 1024));
    return (long)(used.WorkingSetSize / 1024);
}

/* Working sets, since a job's own peak counts memory that is declared and never touched. */
static void note_all_memory(void) {
    union {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        ULONG_PTR room[MOST_PROCESSES + 2];
    } members;
    const ULONG_PTR *ids = members.list.ProcessIdList;
    long total_kb = 0;
    DWORD i;
    if (!QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members,
                                   NULL))
        return;
    for (i = 0; i < members.list.NumberOfProcessIdsInList; i++) {
        HANDLE process =
            OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, (DWORD)ids[i]);
        if (process) {
            total_kb += note_memory(process);
            CloseHandle(process);
        }
    }
    note_usage(0, total_kb);
}

static void note_time(void) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used;
    double now = now_ms(), cpu_ms = 0;
    if (QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &used, sizeof used,
                                  NULL))
        cpu_ms = (double)(used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart) / 1e4;
    if (cpu_ms > run.cpu_ms) {
        progress_ms = now;
    } else if (now - progress_ms >= SLEEP_NOTICED_MS) {
        run.asleep_ms += now - progress_ms;
        progress_ms = now;
    }
    note_usage(cpu_ms, 0);
}

/* Windows has no limit on a file's size, so what the job has written is watched instead. */
static int has_written_too_much(void) {
    JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION used;
    LARGE_INTEGER printed;
    must(GetFileSizeEx(output, &printed));
    if (printed.QuadPart > 1024LL * limits.output_kb)
        return 1;
    return QueryInformationJobObject(job, JobObjectBasicAndIoAccountingInformation, &used,
                                     sizeof used, NULL) &&
           ((LONGLONG)used.IoInfo.WriteTransferCount - printed.QuadPart) / 1024 - errors_kb >
               (LONGLONG)OUTPUTS_PER_FOLDER * limits.output_kb;
}

/* Until it ends, passes a limit, or the harness says to end. Nothing runs afterwards. */
static void supervise(HANDLE process) {
    DWORD unread = 0, status = 0;
    int has_ended = 0, goes_on = 1;
    while (!has_ended && goes_on && !run.stopped_for) {
        has_ended = WaitForSingleObject(process, WATCH_INTERVAL_MS) == WAIT_OBJECT_0;
        note_memory(process);
        note_all_memory();
        note_time();
        goes_on =
            PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &unread, NULL) && !unread;
        if (!has_ended)
            run.stopped_for = has_written_too_much() ? "output" : limit_passed();
    }
    TerminateJobObject(job, STATUS_CONTROL_C_EXIT);
    WaitForSingleObject(process, INFINITE);
    if (!goes_on)
        exit(0);
    GetExitCodeProcess(process, &status);
    run.status = status;
    CloseHandle(process);
}

static void run_once(void) {
    HANDLE read_end, write_end, collector, process;
    errors_kb = 0;
    SetFilePointer(input, 0, NULL, FILE_BEGIN);
    SetFilePointer(output, 0, NULL, FILE_BEGIN);
    must(SetEndOfFile(output) && CreatePipe(&read_end, &write_end, &inherited, PIPE_BYTES));
    SetHandleInformation(read_end, HANDLE_FLAG_INHERIT, 0);
    collector = CreateThread(NULL, 0, collect_errors, read_end, 0, NULL);
    must(collector != NULL);
    make_job();
    process = start_program(write_end);
    CloseHandle(write_end);
    if (process)
        supervise(process);
    WaitForSingleObject(collector, INFINITE);
    CloseHandle(collector);
    CloseHandle(read_end);
    CloseHandle(job);
    run.read_input = SetFilePointer(input, 0, NULL, FILE_CURRENT) > 0;
}

int main(int argc, char **argv) {
    int is_confined;
    if (argc < 2) /* it never all holds here */
        return 1;
    if (_stricmp(argv[1], "/c") == 0) {
        fputs("a judged program has no shell\n", stderr);
        return 2;
    }
    is_confined = read_paths();
    must(MultiByteToWideChar(CP_UTF8, 0, folder, -1, wide_folder, LONGEST_PATH));
    token = is_confined ? confining_token() : NULL;
    command = program_command();
    input = open_file("input", GENERIC_READ);
    output = open_file("output", GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    SetHandleInformation(GetStdHandle(STD_INPUT_HANDLE), HANDLE_FLAG_INHERIT, 0);
    SetHandleInformation(GetStdHandle(STD_OUTPUT_HANDLE), HANDLE_FLAG_INHERIT, 0);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* the program inherits it */
    take_the_shell_away(argv[1]);
    return serve();
}
