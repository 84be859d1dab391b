#include "tests/reliability/capped_run.h"

namespace hexlens::test {

bool canCapMemory()
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(Q_OS_LINUX)
    return false;
#else
    return true;
#endif
}

Run runCapped(const Program& program, const QString& arguments, int mebibytes)
{
    if (!canCapMemory())
        return program.run(arguments);
    QProcess process;
    process.setWorkingDirectory(program.path({}));
    process.start(u"sh"_s, QStringList{u"-c"_s, u"ulimit -v %1 && exec \"$0\" \"$@\""_s.arg(mebibytes * 1024),
                                       QStringLiteral(HEXLENS_CLI)}
                               + arguments.split(u' '));
    const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace hexlens::test
