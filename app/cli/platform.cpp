#include "app/cli/platform.h"

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#else
#include <unistd.h>
#endif

namespace hexlens {

#ifdef Q_OS_WIN

bool isStandardOutputATerminal()
{
    return _isatty(_fileno(stdout)) != 0;
}

bool isStandardErrorATerminal()
{
    return _isatty(_fileno(stderr)) != 0;
}

void prepareConsoleProcess()
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

#else

bool isStandardOutputATerminal()
{
    return isatty(STDOUT_FILENO) != 0;
}

bool isStandardErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void prepareConsoleProcess()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

#endif

} // namespace hexlens
