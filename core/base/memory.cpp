#include "core/base/memory.h"

#include <QException>

#include <cstdio>
#include <cstdlib>
#include <new>

namespace hexlens {

Error outOfMemory()
{
    return {Tr::tr("there is not enough memory for this.")};
}

bool isOutOfMemory(const std::exception_ptr& exception)
{
    try {
        if (exception)
            std::rethrow_exception(exception);
        return false;
    } catch (const std::bad_alloc&) {
        return true;
    } catch (const QUnhandledException& fromWorker) {
        return isOutOfMemory(fromWorker.exception());
    } catch (...) {
        return false;
    }
}

void exitWithMessageWhenOutOfMemory()
{
    // Made now, since there will be no room for it then.
    static const QByteArray message =
        outOfMemory().in(QCoreApplication::applicationName()).message.toLocal8Bit() + '\n';
    static const std::terminate_handler usual = std::get_terminate();
    std::set_terminate([] {
        if (!isOutOfMemory(std::current_exception()))
            usual();
        std::fputs(message.constData(), stderr);
        std::_Exit(1);
    });
}

} // namespace hexlens
