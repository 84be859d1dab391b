#include "ui/play/finish_dialog.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/record/record_view.h"
#include "ui/widgets/controls.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>

namespace hexlens {
namespace {

QString turnSummary(const QList<StepReport>& steps)
{
    const auto count = [&](StepKind kind) {
        return toInt(std::ranges::count_if(
            steps, [kind](const StepReport& step) { return step.kinds.testFlag(kind); }));
    };
    QStringList parts;
    for (const auto& [number, words] :
         {std::pair(count(StepKind::Move), Tr::tr("%n move(s)", nullptr, count(StepKind::Move))),
          {count(StepKind::Dice), Tr::tr("%n roll(s)", nullptr, count(StepKind::Dice))},
          {count(StepKind::Talk), Tr::tr("%n chat line(s)", nullptr, count(StepKind::Talk))}}) {
        // "0 rolls" would be untrue of dice that a module makes from pieces.
        if (number > 0)
            parts.append(words);
    }
    if (parts.size() > 1) {
        const QString last = parts.takeLast();
        parts.last() = Tr::tr("%1 and %2").arg(parts.last(), last);
    }
    const QString all = Tr::tr("%n step(s)", nullptr, toInt(steps.size()));
    //: The parts are counts, such as "12 steps" and "3 moves and 1 roll"
    return parts.isEmpty() ? Tr::tr("Your turn has %1.").arg(all)
                           : Tr::tr("Your turn has %1, with %2.").arg(all, parts.join(", "_L1));
}

/// The steps may still be in the describing.
void addTurnSteps(FormDialog& dialog, const Desk& desk)
{
    QLabel* summary = dialog.add("summary", {}, plainLabel(Tr::tr("Reading the steps…")));
    auto* steps = new StepModel(&dialog);
    RecordView* list = dialog.add("turnSteps", {}, new RecordView(*steps));
    list->setMinimumSize(30 * list->fontMetrics().height(), 12 * list->fontMetrics().height());
    list->setFocusPolicy(Qt::NoFocus);
    const auto fill = [=, &document = *desk.document] {
        const qsizetype last = document.stepCount();
        const qsizetype start = desk.editor->turnToSend().recordingStart().value_or(last);
        if (document.reports().size() < last)
            return;
        QList<qsizetype> listed(last - start);
        std::iota(listed.begin(), listed.end(), start + 1);
        summary->setText(turnSummary(document.reports().mid(start)));
        steps->setLastStep(last);
        steps->setSteps({document.game(), document.reports(), document.view()->viewer().name}, listed);
        list->setStep(last + 1, true);
    };
    QObject::connect(desk.document, &Document::changed, list, fill);
    fill();
}

} // namespace

void askToFinishTurn(const Desk& desk, const QString& suggestion,
                     const std::function<void(const QString&)>& use)
{
    auto* dialog = new FormDialog(Tr::tr("Finish your turn"), Tr::tr("Write the Log"), desk.window);
    addTurnSteps(*dialog, desk);
    const auto* word = dialog->add("word", Tr::tr("A last &word:"), new QLineEdit);
    auto* file = dialog->add("file", Tr::tr("&File:"), new QLineEdit(QDir::toNativeSeparators(suggestion)));
    auto* browse = dialog->add("browse", u" "_s, new QPushButton(Tr::tr("&Choose Another Place…")));
    browse->setAutoDefault(false);
    browse->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    // The file dialog has asked whether that one may be replaced.
    const auto confirmed = std::make_shared<QString>();
    QObject::connect(browse, &QPushButton::clicked, dialog, [=] {
        askWhereToWrite(dialog, Tr::tr("Save the log"), Tr::tr("Logs (*.vlog)"), file->text(),
                        [=](const QString& path) {
                            *confirmed = path;
                            file->setText(QDir::toNativeSeparators(path));
                        });
    });

    dialog->ask([=]() -> Result<void> {
        QString path = QDir::cleanPath(
            QFileInfo(suggestion).dir().absoluteFilePath(QDir::fromNativeSeparators(file->text().trimmed())));
        if (QFileInfo(path).isDir())
            return fail(Tr::tr("The log needs a name."));
        if (!path.endsWith(".vlog"_L1, Qt::CaseInsensitive))
            path += ".vlog"_L1;
        const QFileInfo target(path);
        if (!target.dir().exists())
            return fail(Tr::tr("There is no folder \"%1\".").arg(QDir::toNativeSeparators(target.path())));
        if (target.exists() && path != *confirmed)
            return fail(
                Tr::tr("There is already a file %1. Give the log another name.").arg(target.fileName()));
        if (const QString said = word->text().trimmed(); !said.isEmpty()) {
            desk.document->goTo(desk.document->stepCount());
            desk.editor->edit({order::Say{said}});
        }
        use(path);
        return {};
    });
}

} // namespace hexlens
