#include "ui/table/sounds.h"

#include "ui/document/preferences.h"

#include <QMimeDatabase>

namespace hexlens {
namespace {

constexpr qsizetype mostClipsInARow = 4;

/// A playlist would have the player fetch what it names, so only plain sound passes.
bool isPlainSound(const QByteArray& clip)
{
    const QMimeType type = QMimeDatabase().mimeTypeForData(clip);
    return std::ranges::any_of(
        std::array{"audio/x-wav"_L1, "audio/x-aiff"_L1, "audio/x-aifc"_L1, "audio/basic"_L1, "audio/mpeg"_L1},
        [&](QLatin1StringView known) { return type.inherits(known); });
}

} // namespace

Sounds::Sounds(const Desk& desk, QMenu* menu, Desktop desktop)
    : QObject(desk.window),
      m_document(desk.document),
      m_desktop(std::move(desktop)),
      m_mutes(desk.actions->add(menu, {"mute", tr("Mute the Sounds")}, this, [this] {
          if (m_hasPlayed)
              m_desktop.playSounds({});
      }))
{
    if (!m_desktop.playSounds)
        m_mutes->setStatusTip(tr("This Hexlens was built without Qt Multimedia, so it plays no sounds."));
    Preferences::remember(m_mutes, u"sound/muted"_s, false);
    connect(desk.document, &Document::changed, this, &Sounds::follow);
    connect(desk.editor, &Editor::tookEffect, this, [this](const OwnEffects& own) { add(own.sounds); });
}

void Sounds::follow(ChangeSet what)
{
    const qsizetype from = std::exchange(m_step, m_document->step());
    const bool hasGrown = std::exchange(m_stepCount, m_document->stepCount()) < m_document->stepCount();
    if (what.testFlag(Change::Game) || (m_step != from + 1 && !(hasGrown && what.testFlag(Change::Timeline))))
        return;
    for (qsizetype step = from + 1; step <= m_step; ++step) {
        if (const StepOutcome& outcome = m_document->game()->timeline[step].outcome; !outcome.isUndo)
            add(outcome.sounds);
    }
}

void Sounds::add(const QStringList& clips)
{
    if (clips.isEmpty() || m_mutes->isChecked() || !m_desktop.playSounds)
        return;
    if (m_due.isEmpty())
        QMetaObject::invokeMethod(this, &Sounds::play,
                                  Qt::QueuedConnection); // once the action has told of all
    m_due += clips;
}

void Sounds::play()
{
    m_due.removeDuplicates();
    m_reading.start(
        [module = m_document->game()->module,
         names = std::exchange(m_due, {}).mid(0, mostClipsInARow)](const Progress& /*progress*/) {
            QList<QByteArray> clips;
            for (const QString& name : names) {
                const QString entry =
                    module->assets().contains("sounds/"_L1 + name) ? "sounds/"_L1 + name : name;
                if (const Result<QByteArray> clip = module->assets().read(entry); clip && isPlainSound(*clip))
                    clips.append(*clip);
            }
            return clips;
        },
        [this](const QList<QByteArray>& clips) {
            if (clips.isEmpty())
                return;
            m_hasPlayed = true;
            m_desktop.playSounds(clips);
        });
}

} // namespace hexlens
