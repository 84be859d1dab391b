#include "ui/start/start_page.h"

#include "ui/start/game_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QPushButton>

namespace hexlens {
namespace {

QLabel* headline(const QString& text, double scale, bool isBold)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(isBold);
    label->setFont(font);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QLayout* largeButtons(const QList<QAction*>& actions)
{
    auto* buttons = new QGridLayout;
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        button->setIconSize({24, 24});
        button->setMinimumSize(190, 48);
        button->setAutoDefault(true);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
    }
    return buttons;
}

} // namespace

StartPage::StartPage(const QList<QAction*>& opening, const QList<QAction*>& sampleJobs)
{
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap({72, 72}, devicePixelRatio()));
    auto* name = new QHBoxLayout;
    name->addStretch();
    name->addWidget(logo);
    name->addWidget(headline(u"Hexlens"_s, 2.6, true));
    name->addStretch();

    auto* column = new QVBoxLayout;
    column->addStretch(2);
    column->addLayout(name);
    column->addWidget(headline(tr("Play, review and repair VASSAL games"), 1.2, false));
    column->addSpacing(18);
    column->addLayout(largeButtons(opening));
    column->addWidget(headline(tr("Or drop a save, a log, a folder of logs or a module here."), 1, false));
    column->addSpacing(24);
    column->addWidget(headline(tr("Try it on the sample game"), 1.1, true));
    column->addLayout(largeButtons(sampleJobs));
    column->addStretch(3);

    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->addStretch();
    row->addLayout(column);
    if (const QList<KnownGame> games = KnownGame::all(); !games.isEmpty()) {
        auto* list = new GameList(games);
        list->setMinimumWidth(26 * fontMetrics().height());
        list->setMaximumHeight(list->sizeHintForRow(0) * list->count() + 4);
        connect(list, &GameList::chosen, this, &StartPage::fileChosen);
        auto* own = new QVBoxLayout;
        own->addStretch(2);
        own->addWidget(headline(tr("Your games"), 1.1, true));
        own->addWidget(list, 100);
        own->addStretch(3);
        row->addSpacing(36);
        row->addLayout(own);
    }
    row->addStretch();
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(page);
}

} // namespace hexlens
