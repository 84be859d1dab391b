#include "ui/window/replay_bar.h"

#include "ui/document/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/step_slider.h"

#include <QComboBox>
#include <QFileInfo>
#include <QToolButton>

namespace hexlens {
namespace {

QString logNameAt(const Game& game, qsizetype step)
{
    QString path = game.save.path;
    for (const Chapter& chapter : game.chapters)
        path = chapter.firstStep <= step ? chapter.path : path;
    return QFileInfo(path).completeBaseName();
}

QComboBox* speedBox(ReplayActions& actions)
{
    auto* box = new QComboBox;
    box->setObjectName("speed"_L1);
    box->setAccessibleName(ReplayBar::tr("Speed of watching"));
    box->setToolTip(box->accessibleName());
    for (const auto& [text, milliseconds] :
         {std::pair(u"½×"_s, 2400), {u"1×"_s, 1200}, {u"2×"_s, 600}, {u"4×"_s, 300}, {u"12×"_s, 100}})
        box->addItem(text, milliseconds);
    box->setCurrentIndex(
        std::max(box->findData(Preferences().value("replay/stepMilliseconds"_L1, 1200).toInt()), 0));
    const auto apply = [box, &actions] {
        actions.setStepDuration(std::chrono::milliseconds(box->currentData().toInt()));
    };
    QObject::connect(box, &QComboBox::activated, &actions, [=] {
        Preferences().setValue("replay/stepMilliseconds"_L1, box->currentData());
        apply();
    });
    apply();
    return box;
}

} // namespace

ReplayBar::ReplayBar(const Desk& desk, ReplayActions& replay, const QDockWidget& record)
{
    Document& document = *desk.document;
    auto* row = new QHBoxLayout;
    for (QAction* action : desk.actions->find({"firstStep", "stepBack", "play", "stepForward", "lastStep"})) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setAutoRepeat(action->objectName().startsWith("step"_L1));
        button->setIconSize({18, 18});
        row->addWidget(button);
    }
    QLabel* logName = plainLabel();
    logName->setObjectName("stepLog"_L1);
    auto* position = new QToolButton;
    position->setObjectName("stepPosition"_L1);
    position->setAutoRaise(true);
    const QAction* goTo = desk.actions->find("goToStep");
    position->setToolTip(goTo->toolTip());
    connect(position, &QToolButton::clicked, goTo, &QAction::trigger);
    row->addWidget(new StepSlider(document), 1);
    row->addWidget(logName);
    row->addWidget(position);
    row->addWidget(speedBox(replay));

    QLabel* caption = plainLabel();
    caption->setObjectName("stepCaption"_L1);

    caption->setIndent(6);
    QWidget* words = steadyHolder(caption);
    QVBoxLayout* column = tightColumn(this, 1);
    column->addWidget(words);
    column->addLayout(row);
    connect(&record, &QDockWidget::visibilityChanged, words, &QWidget::setHidden);
    // In play the board gets the room, until the player looks back.
    const auto showIfNeeded = [this, &document, editor = desk.editor] {
        setVisible(!document.isAtEnd() || (document.game()->kind == Game::Kind::Log && !editor->isPlaying()));
    };
    connect(desk.editor, &Editor::workspaceChanged, this, showIfNeeded);
    hide();
    connect(&document, &Document::changed, this, [=, this, &document] {
        const std::optional<StepReport>& report = document.currentReport();
        const auto positionText = [&](qsizetype step) {
            return tr("Step %1 of %2").arg(step).arg(document.stepCount());
        };
        position->setText(positionText(document.step()));
        const int logWidth = 8 * fontMetrics().height();
        logName->setFixedSize(document.game()->chapters.isEmpty() ? 0 : logWidth, fontMetrics().height());
        logName->setText(
            fontMetrics().elidedText(logNameAt(*document.game(), document.step()), Qt::ElideLeft, logWidth));
        // At a fixed size, new text does not lay the window out again.
        position->setFixedSize(fontMetrics().horizontalAdvance(positionText(document.stepCount())) + 24,
                               fontMetrics().height() + 6);
        caption->setText(report ? report->caption.simplified()
                                : tr("The start. Page Down steps forward, and Space goes on by itself."));
        showIfNeeded();
    });
}

} // namespace hexlens
