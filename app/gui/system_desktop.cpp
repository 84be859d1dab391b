#include "app/gui/system_desktop.h"

#include "core/base/text.h"

#include <QAudioDevice>
#include <QAudioOutput>
#include <QBuffer>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QPointer>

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

/// Plays the first clip, and then the rest. Deleting it stops them.
class ClipPlayer final : public QMediaPlayer {
public:
    explicit ClipPlayer(QList<QByteArray> clips)
        : QMediaPlayer(QCoreApplication::instance()), m_clips(std::move(clips))
    {
        setAudioOutput(new QAudioOutput(this));
        connect(
            this, &QMediaPlayer::mediaStatusChanged, this,
            [this](MediaStatus status) {
                if (status == EndOfMedia || status == InvalidMedia)
                    playNext();
            },
            Qt::QueuedConnection);
        playNext();
    }

private:
    void playNext()
    {
        if (m_clips.isEmpty()) {
            deleteLater();
            return;
        }
        auto* clip = new QBuffer(this);
        clip->setData(m_clips.takeFirst());
        clip->open(QIODevice::ReadOnly);
        setSourceDevice(clip);
        play();
    }

    QList<QByteArray> m_clips;
};

} // namespace

Desktop systemDesktop()
{
    // Qt 6.4 would choose GStreamer, which stays silent for a clip in memory. Later ones choose this.
    if (constexpr const char* backend = "QT_MEDIA_BACKEND"; !qEnvironmentVariableIsSet(backend))
        qputenv(backend, "ffmpeg");
    return {readFromKeyring, keepInKeyring,
            [playing = std::make_shared<QPointer<ClipPlayer>>()](const QList<QByteArray>& clips) {
                delete playing->data();
                if (!clips.isEmpty() && !QMediaDevices::defaultAudioOutput().isNull())
                    *playing = new ClipPlayer(clips);
            }};
}

} // namespace hexlens
