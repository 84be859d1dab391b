#include "ui/widgets/start_page.h"

#include "ui/document/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QDir>
#include <QListWidget>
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

} // namespace

StartPage::StartPage(const QList<QAction*>& actions, QWidget* parent) : QScrollArea(parent)
{
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap({72, 72}, devicePixelRatio()));
    auto* name = new QHBoxLayout;
    name->addStretch();
    name->addWidget(logo);
    name->addWidget(headline(u"Hexlens"_s, 2.6, true));
    name->addStretch();

    auto* buttons = new QGridLayout;
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        button->setIconSize({24, 24});
        button->setMinimumSize(190, 52);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
    }

    auto* column = new QVBoxLayout;
    column->addStretch(2);
    column->addLayout(name);
    column->addWidget(headline(tr("Look at, replay and edit VASSAL games"), 1.2, false));
    column->addSpacing(12);
    column->addLayout(buttons);
    column->addWidget(headline(tr("Or drop a save, a log, a folder of logs or a module here."), 1, false));
    if (QListWidget* recent = recentFiles()) {
        column->addSpacing(18);
        column->addWidget(plainLabel(tr("Recent files")));
        column->addWidget(recent);
    }
    column->addStretch(3);

    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->addStretch();
    centred->addLayout(column);
    centred->addStretch();
    setWidget(page);
}

QListWidget* StartPage::recentFiles()
{
    QStringList paths = Preferences().recentFiles();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (paths.isEmpty())
        return nullptr;
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Recent files"));
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSpacing(2);
    for (const QString& path : std::as_const(paths))
        list->addItem(
            u"%1   (%2)"_s.arg(QFileInfo(path).fileName(), QDir::toNativeSeparators(QFileInfo(path).path())));
    list->setMaximumHeight((list->sizeHintForRow(0) + 4) * list->count() + 8);
    const auto open = [this, paths](const QModelIndex& index) { emit fileChosen(paths[index.row()]); };
    connect(list, &QListView::clicked, this, open);
    connect(list, &QListView::activated, this, open);
    return list;
}

} // namespace hexlens
