#include "app/gui/system_desktop.h"

#include <QAudioDevice>
#include <QAudioOutput>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QPointer>

namespace hexlens {
namespace {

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

void addLoudspeaker(Desktop& desktop)
{
    // Qt 6.4 would choose GStreamer, which stays silent for a clip in memory. Later ones choose this.
    if (constexpr const char* backend = "QT_MEDIA_BACKEND"; !qEnvironmentVariableIsSet(backend))
        qputenv(backend, "ffmpeg");
    desktop.playSounds = [playing =
                              std::make_shared<QPointer<ClipPlayer>>()](const QList<QByteArray>& clips) {
        delete playing->data();
        if (!clips.isEmpty() && !QMediaDevices::defaultAudioOutput().isNull())
            *playing = new ClipPlayer(clips);
    };
}

} // namespace hexlens
