#include "ui/window/tool_actions.h"

#include "core/game/open_options.h"
#include "core/render/module_pictures.h"
#include "ui/dialogs/dice_dialog.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>

namespace hexlens {

ToolActions::ToolActions(const Desk& desk, QMenu* menu) : QObject(desk.window), m_desk(desk)
{
    Document* document = desk.document;
    QAction* withFile = desk.actions->add(
        menu, {"compareWithFile", tr("Compare with a &File…"), {}, "compare"}, this, [this] {
            askForFile(m_desk.window, tr("Compare with a save, or with the end of a log"),
                       tr("Saves and logs (*.vsav *.vlog *.sav *.log);;All files (*)"),
                       [this](const QString& path) { compareWithFile(path); });
        });
    QAction* withStep = desk.actions->add(menu, {"compareWithStep", tr("Compare with a &Step…")}, this,
                                          [this] { compareWithStep(); });
    QAction* stop = desk.actions->add(menu, {"stopComparing", tr("Stop &Comparing")}, this,
                                      [document] { document->setComparison({}); });
    menu->addSeparator();
    QAction* dice = desk.actions->add(menu, {"dice", tr("&Dice Statistics"), {}, "dice"}, this,
                                      [this] { (new DiceDialog(*m_desk.document, m_desk.window))->show(); });

    const auto enable = [=] {
        withFile->setEnabled(document->isOpen());
        withStep->setEnabled(document->stepCount() > 0);
        dice->setEnabled(document->stepCount() > 0);
        stop->setEnabled(document->comparison().has_value());
    };
    connect(document, &Document::changed, this, enable);
    enable();
}

void ToolActions::compareWithFile(const QString& path)
{
    m_desk.task->start(
        [path, module = m_desk.document->game()->module](const Progress& progress) {
            return Game::open({.path = path, .module = module}, {measureImage, {}, progress});
        },
        [this, path](const Result<Game>& other) {
            if (!other) {
                m_desk.notice->say(other.error().message);
                return;
            }
            const QString name = QFileInfo(path).fileName();
            const qsizetype end = other->timeline.stepCount();
            GameState base = other->timeline[end].state;
            followOnFrom(m_desk.document->game()->timeline, 0, base);
            m_desk.document->setComparison(Comparison{end > 0 ? tr("the end of %1").arg(name) : name, base});
        });
}

void ToolActions::compareWithStep()
{
    auto* dialog = new FormDialog(tr("Compare with a step"), tr("Compare"), m_desk.window);
    dialog->explain(tr("Wherever you then go in the log, the map marks what differs from this step."));
    auto* number = dialog->add("step", tr("&Step:"), new QLineEdit(u"0"_s));
    number->selectAll();
    dialog->ask([this, number]() -> Result<void> {
        const Timeline& timeline = m_desk.document->game()->timeline;
        const Result<qsizetype> step = parseStep(number->text(), timeline);
        TRY(step);
        m_desk.document->setComparison(Comparison{tr("step %1").arg(*step), timeline[*step].state});
        return {};
    });
}

} // namespace hexlens
