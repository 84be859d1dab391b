#include "ui/table/part_widgets.h"

#include "core/queries/chat.h"
#include "ui/dialogs/page_viewer.h"
#include "ui/table/map_page.h"
#include "ui/table/piece_grid.h"
#include "ui/widgets/lazy_page.h"
#include "ui/widgets/picture_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace hexlens {
namespace {

const Module& moduleOn(const Desk& desk)
{
    return *desk.document->game()->module;
}

QString titleOfPart(const Desk& desk, const WindowPart& part)
{
    const QString name = withoutMarkup(moduleOn(desk).glossary().any(part.name));
    return name.isEmpty() && !part.parts.empty() ? titleOfPart(desk, part.parts.front()) : name;
}

QWidget* laterPartWidget(const Desk& desk, const WindowPart& part)
{
    return new LazyPage([desk, part] { return partWidget(desk, part); });
}

QWidget* tabsOfParts(const Desk& desk, const WindowPart& part)
{
    auto* tabs = new QTabWidget;
    auto* list = new QToolButton;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(titleOfPart(desk, part));
    list->setText(u"☰"_s);
    list->setAccessibleName(Tr::tr("All tabs"));
    list->setToolTip(list->accessibleName());
    list->setAutoRaise(true);
    list->setPopupMode(QToolButton::InstantPopup);
    list->setMenu(new QMenu(list));
    for (const WindowPart& inner : part.parts) {
        const QString title = withoutMnemonics(titleOfPart(desk, inner));
        list->menu()->addAction(title, tabs, [tabs, tab = tabs->addTab(laterPartWidget(desk, inner), title)] {
            tabs->setCurrentIndex(tab);
        });
    }
    tabs->setCornerWidget(list);
    return tabs;
}

QWidget* listOfParts(const Desk& desk, const WindowPart& part)
{
    auto* holder = new QWidget;
    auto* choice = new QComboBox;
    auto* pages = new QStackedWidget;
    choice->setAccessibleName(titleOfPart(desk, part));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMaxVisibleItems(30);
    for (const WindowPart& inner : part.parts) {
        choice->addItem(titleOfPart(desk, inner));
        pages->addWidget(laterPartWidget(desk, inner));
    }
    QObject::connect(choice, &QComboBox::currentIndexChanged, pages, &QStackedWidget::setCurrentIndex);
    QVBoxLayout* column = tightColumn(holder, 2);
    column->addWidget(choice);
    column->addWidget(pages, 1);
    return holder;
}

QWidget* panelOfParts(const Desk& desk, const WindowPart& part)
{
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    const int columns = part.columns > 0 ? part.columns : toInt(part.parts.size());
    for (int index = 0; const WindowPart& inner : part.parts) {
        grid->addWidget(partWidget(desk, inner), index / columns, index % columns);
        ++index;
    }
    return holder;
}

bool holdsOnlyPieces(const WindowPart& part)
{
    return part.kind == WindowPart::Kind::Piece
           || (!part.parts.empty() && std::ranges::all_of(part.parts, holdsOnlyPieces));
}

/// Pieces side by side, and lists of single pieces, are better as one grid.
bool isGridOfPieces(const WindowPart& part)
{
    const auto isChoiceOfGroups = [](const WindowPart& each) {
        return each.kind != WindowPart::Kind::Panel
               && std::ranges::any_of(each.parts,
                                      [](const WindowPart& inner) { return !inner.parts.empty(); });
    };
    return holdsOnlyPieces(part) && !isChoiceOfGroups(part)
           && std::ranges::all_of(part.parts, isGridOfPieces);
}

} // namespace

QWidget* partWidget(const Desk& desk, const WindowPart& part)
{
    using enum WindowPart::Kind;
    const Module& module = moduleOn(desk);
    if (isGridOfPieces(part))
        return new PieceGrid(desk, part.pieces());
    if (part.parts.size() == 1)
        return partWidget(desk, part.parts.front());

    QWidget* made = nullptr;
    if (part.kind == Picture)
        made = new PictureView(desk.document->images(), part.file);
    else if (part.kind == Page)
        made = modulePage(module.shownAssets(), part.file);
    else if (const auto map = std::ranges::find(module.maps(), part.element, &MapDefinition::element);
             map != module.maps().end())
        made = new MapPage(*desk.panes, map->index);
    else if (part.kind == Tabs || part.kind == List)
        made = part.kind == Tabs ? tabsOfParts(desk, part) : listOfParts(desk, part);
    else
        made = panelOfParts(desk, part);
    made->setAccessibleName(titleOfPart(desk, part));
    return made;
}

QWidget* paletteWidget(const Desk& desk, const WindowPart& part)
{
    auto* holder = new QWidget;
    auto* pages = new QStackedWidget;
    auto* found = new PieceGrid(desk, part.pieces());
    QLineEdit* search = searchField(Tr::tr("Search these pieces"));
    search->setObjectName("paletteSearch"_L1);
    pages->addWidget(partWidget(desk, part));
    pages->addWidget(found);
    QObject::connect(search, &QLineEdit::textChanged, found, [=](const QString& words) {
        found->setSearch(words);
        pages->setCurrentIndex(words.trimmed().isEmpty() ? 0 : 1);
    });
    QVBoxLayout* column = tightColumn(holder, 3);
    column->addWidget(search);
    column->addWidget(pages, 1);
    return holder;
}

} // namespace hexlens
