#include "app/gui/system_desktop.h"
#include "core/base/text.h"

#include <qt6keychain/keychain.h>

namespace hexlens {
namespace {

/// It deletes itself when it has finished. QtKeychain falls back to a plain file only if it is told to.
template <typename Job>
Job* keyringJob()
{
    auto* job = new Job(u"Hexlens"_s, QCoreApplication::instance());
    job->setKey(u"VASSAL password"_s);
    return job;
}

void readFromKeyring(const std::function<void(const QString&)>& use)
{
    auto* job = keyringJob<QKeychain::ReadPasswordJob>();
    QObject::connect(job, &QKeychain::Job::finished, job, [job, use] { use(job->textData()); });
    job->start();
}

void keepInKeyring(const QString& password, const std::function<void(bool)>& done)
{
    QKeychain::Job* job = nullptr;
    if (password.isEmpty()) {
        job = keyringJob<QKeychain::DeletePasswordJob>();
    } else {
        auto* writing = keyringJob<QKeychain::WritePasswordJob>();
        writing->setTextData(password);
        job = writing;
    }
    QObject::connect(job, &QKeychain::Job::finished, job,
                     [job, done] { done(job->error() == QKeychain::NoError); });
    job->start();
}

} // namespace

void addKeyring(Desktop& desktop)
{
    desktop.readPassword = readFromKeyring;
    desktop.keepPassword = keepInKeyring;
}

} // namespace hexlens
