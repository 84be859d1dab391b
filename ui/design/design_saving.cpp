#include "ui/design/design_saving.h"

#include "core/design/set_ups.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/document/preferences.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace hexlens {
namespace {

struct WrittenModule {
    SafeWriter writer;
    Result<SafeWriter::Outcome> outcome = SafeWriter::Outcome{};
    QStringList losses{};
};

QStringList lossesIn(const UpdatedSetUps& setUps)
{
    QStringList losses;
    for (const auto& [name, refresh] : setUps.updated) {
        for (const RefreshRow& row : refresh.rows) {
            if (row.outcome == RefreshRow::Outcome::Loss)
                losses.append(u"%1: %2: %3"_s.arg(name, row.name, row.explanation()));
        }
    }
    return losses;
}

/// The document keeps its set-ups as they came, so that an edit which is taken back costs them nothing.
Result<QByteArray> bytesToSave(const Design& opened, const Design& design, QStringList& losses)
{
    ModuleDraft draft = design.draft();
    if (concernsSetUps(opened.tree().root(), design.tree().root())) {
        const Result<UpdatedSetUps> setUps = updateSetUps(design.module(), draft, {}, {.updatesDecks = true});
        TRY(setUps);
        losses = lossesIn(*setUps);
    }
    return draft.toBytes();
}

} // namespace

DesignSaving::DesignSaving(Desk desk, DesignDocument& document)
    : QObject(&document),
      m_desk(std::move(desk)),
      m_document(&document),
      m_path(document.design().draft().path()),
      m_writer(SafeWriter::forModule(m_path, document.design().draft().openedBytes()))
{
}

void DesignSaving::save(const Then& then)
{
    if (QFileInfo(m_path).isNativePath())
        write(m_path, {}, then);
    else
        saveAs(then);
}

void DesignSaving::saveAs(const Then& then)
{
    askWhereToWrite(m_desk.window, tr("Save the module as"), tr("VASSAL modules (*.vmod)"),
                    QFileInfo(m_path).isNativePath() ? m_path : QFileInfo(m_path).fileName(),
                    [this, then](const QString& path) { write(path, {}, then); });
}

void DesignSaving::write(const QString& path, Consent consent, const Then& then)
{
    if (m_writing.isRunning()) {
        m_desk.tell(tr("The last save is still being written. Try again in a moment."));
        return;
    }
    m_desk.tell(tr("Saving %1…").arg(path));
    const Design design = m_document->design();
    m_writing.start(
        [=, writer = m_writer, opened = m_document->asOpened()](const Progress&) {
            WrittenModule written{writer};
            const Result<QByteArray> bytes = bytesToSave(opened, design, written.losses);
            if (consent.toLoss)
                written.losses.clear();
            if (written.losses.isEmpty())
                written.outcome =
                    bytes ? written.writer.write(path, *bytes, consent.ifChanged) : fail(bytes.error());
            return written;
        },
        [=, this](const WrittenModule& written) {
            constexpr qsizetype mostTold = 5;
            m_writer = written.writer;
            m_desk.tell({});
            if (!written.outcome) {
                m_desk.notice->say(written.outcome.error().message);
            } else if (!written.losses.isEmpty()) {
                m_desk.notice->say(
                    tr("Nothing was written, since %n piece(s) in the set-ups would lose some state.",
                       nullptr, toInt(written.losses.size()))
                        + u'\n' + written.losses.mid(0, mostTold).join(u'\n'),
                    {{tr("Save Anyway"), [=, this] { write(path, {true, consent.ifChanged}, then); }},
                     {tr("Cancel")}});
            } else if (written.outcome->isRefusedAsChanged) {
                m_desk.notice->say(
                    tr("%1 has changed on disk since it was opened, so nothing was written.").arg(path),
                    {{tr("Save As…"), [=, this] { saveAs(then); }},
                     {tr("Overwrite It"),
                      [=, this] { write(path, {consent.toLoss, SafeWriter::IfChanged::Overwrite}, then); }},
                     {tr("Cancel")}});
            } else {
                m_path = path;
                if (m_document->design().draft().holdsTheSameAs(design.draft()))
                    m_document->history().setClean();
                else
                    m_document->history().resetClean();
                Preferences().addRecentFile(path);
                const QString kept = QFileInfo(written.outcome->backup).fileName();
                m_desk.tell(kept.isEmpty() ? tr("Saved %1").arg(path)
                                           : tr("Saved %1. What it held before is in %2").arg(path, kept));
                emit saved();
                if (then)
                    whenSafeToClose(then);
            }
        });
}

void DesignSaving::whenSafeToClose(const Then& then)
{
    if (m_writing.isRunning()) {
        QTimer::singleShot(50, this, [this, then] { whenSafeToClose(then); });
        return;
    }
    if (m_document->history().isClean()) {
        then();
        return;
    }
    QMessageBox* question = plainMessageBox(
        QMessageBox::Warning, tr("Your changes to %1 are not saved.").arg(QFileInfo(m_path).fileName()),
        m_desk.window);
    connect(
        question->addButton(QMessageBox::Save), &QPushButton::clicked, this, [this, then] { save(then); },
        Qt::QueuedConnection);
    connect(question->addButton(QMessageBox::Discard), &QPushButton::clicked, this, then,
            Qt::QueuedConnection);
    question->addButton(QMessageBox::Cancel);
    question->open();
}

} // namespace hexlens
