#include "ui/table/clock_keeper.h"

#include "core/queries/clocks_and_locks.h"
#include "ui/widgets/controls.h"

#include <QPushButton>

namespace hexlens {
namespace {

QString clockText(std::chrono::milliseconds time)
{
    const std::chrono::hh_mm_ss parts(time);
    return u"%1:%2:%3"_s.arg(parts.hours().count())
        .arg(parts.minutes().count(), 2, 10, QChar(u'0'))
        .arg(parts.seconds().count(), 2, 10, QChar(u'0'));
}

} // namespace

ClockKeeper::ClockKeeper(const Desk& desk, QStringList sides, QObject* parent)
    : QObject(parent), m_desk(desk), m_sides(std::move(sides))
{
    m_ticks.setInterval(std::chrono::milliseconds(500));
    connect(&m_ticks, &QTimer::timeout, this, &ClockKeeper::ticked);
    connect(desk.editor, &Editor::aboutToSave, this, &ClockKeeper::recordTime);
    connect(desk.editor, &Editor::aboutToLeave, this, [this] { run({}); });
    // Only play can record a time.
    connect(desk.editor, &Editor::aboutToChangeWorkspace, this, [this] { run({}); });
    connect(desk.document, &Document::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Game)) {
            m_running.reset();
            m_ticks.stop();
        }
        if (what.testFlag(Change::State))
            emit ticked();
    });
}

std::chrono::milliseconds ClockKeeper::timeOf(const QString& side) const
{
    const Document& document = *m_desk.document;
    return clockTimes(document.game()->timeline, document.step()).value(side)
           + std::chrono::milliseconds(m_running == side ? m_since.elapsed() : 0);
}

void ClockKeeper::recordTime()
{
    if (!m_running)
        return;
    m_desk.document->goTo(m_desk.document->stepCount());
    const command::Kept time =
        clockCommand(m_desk.document->view()->viewer().side, *m_running, timeOf(*m_running));
    m_since.start();
    m_desk.editor->edit({order::Record{time, tr("Record the clock's time")}});
}

void ClockKeeper::run(const std::optional<QString>& side)
{
    if (side && !m_desk.editor->isPlaying()) {
        emit m_desk.editor->heldBack();
        return;
    }
    recordTime();
    m_running = side;
    m_since.start();
    if (side)
        m_ticks.start();
    else
        m_ticks.stop();
    emit ticked();
}

void ClockKeeper::runNext()
{
    const qsizetype next = m_running ? m_sides.indexOf(*m_running) + 1 : 0;
    const bool stops = m_sides.isEmpty() || (m_sides.size() == 1 && m_running);
    run(stops ? std::nullopt : std::optional(m_sides[next % m_sides.size()]));
}

QWidget* ClockKeeper::makePanel()
{
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    QFont large = panel->font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    for (const QString& side : std::as_const(m_sides)) {
        auto* button =
            new QPushButton(withoutMnemonics(m_desk.document->view()->module().glossary().side(side)));
        QLabel* time = plainLabel(clockText(timeOf(side)));
        button->setCheckable(true);
        button->setChecked(m_running == side);
        button->setToolTip(tr("Start this clock and stop the other, or stop it"));
        time->setObjectName("clockTime"_L1);
        time->setFont(large);
        const int row = grid->rowCount();
        grid->addWidget(button, row, 0);
        grid->addWidget(time, row, 1, Qt::AlignRight);
        connect(button, &QPushButton::clicked, this, [=, this] {
            run(m_running == side ? std::nullopt : std::optional(side));
            emit ticked();
        });
        connect(this, &ClockKeeper::ticked, panel, [=, this] {
            button->setChecked(m_running == side);
            time->setText(clockText(timeOf(side)));
        });
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return panel;
}

} // namespace hexlens
