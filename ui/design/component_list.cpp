#include "ui/design/component_list.h"

#include "core/design/parts/component_kinds.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QJsonArray>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace hexlens {
namespace {

/// Parts with nothing to set, and settings that their parent's form has.
bool isOnlyMachinery(const Element& element)
{
    static const QStringList handlers = mapHandlerClasses();
    return element.is("option") || element.is("entry") || element.is("setup")
           || element.is("BasicCommandEncoder") || element.is("Chatter") || element.is("KeyNamer")
           || handlers.contains(element.className);
}

} // namespace

ComponentList::ComponentList(DesignDocument& document) : m_document(&document)
{
    setObjectName("componentList"_L1);
    setAccessibleName(tr("Components"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 6 * fontMetrics().height());
    connect(&document, &DesignDocument::changed, this, &ComponentList::rebuild);
    connect(&document, &DesignDocument::selectionChanged, this, &ComponentList::showSelection);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const Line* line = lineOf(item); line != nullptr && !m_isFollowing)
            m_document->select(DesignDocument::Selection(line->what));
    });
    rebuild();
    m_items.first()->setExpanded(true);
}

const ComponentList::Line* ComponentList::lineOf(const QTreeWidgetItem* item) const
{
    return item ? &m_lines[item->data(0, Qt::UserRole).toInt()] : nullptr;
}

void ComponentList::collect(const Element& element, qsizetype parent, QList<Line>& lines) const
{
    if (element.addition != 0 || isOnlyMachinery(element))
        return;
    const QString name = nameOfComponent(element).simplified();
    const QString kind = kindTitleOf(element);
    const qsizetype own = lines.size();
    lines.append({{m_document->design().idOf(element)},
                  parent,
                  name.isEmpty() ? kind : name,
                  name.isEmpty() ? QString() : kind});
    for (const Element& child : element.children)
        collect(child, own, lines);
}

void ComponentList::rebuild()
{
    QList<Line> lines;
    collect(m_document->design().tree().root(), -1, lines);
    const qsizetype folder = lines.size();
    lines.append({{}, -1, tr("Images"), {}});
    for (const QString& entry : m_document->design().draft().files()) {
        if (entry.startsWith("images/"_L1))
            lines.append({{ComponentId::None, entry.section(u'/', 1)}, folder, entry.section(u'/', 1), {}});
    }
    std::ranges::sort(lines.begin() + folder + 1, lines.end(), {},
                      [](const Line& line) { return line.name.toLower(); });
    if (lines == m_lines)
        return;

    const QScopedValueRollback following(m_isFollowing, true);
    const int scrolled = verticalScrollBar()->value();
    QSet<ComponentId> open;
    for (qsizetype i = 0; i < m_items.size(); ++i) {
        if (m_items[i]->isExpanded())
            open.insert(m_lines[i].what.component);
    }
    clear();
    m_items.clear();
    m_lines = lines;
    for (const Line& line : std::as_const(m_lines)) {
        auto* item = new QTreeWidgetItem(m_items.value(line.parent), {line.name, line.kind});
        item->setData(0, Qt::UserRole, m_items.size());
        item->setForeground(1, palette().placeholderText());
        m_items.append(item);
    }
    addTopLevelItems({m_items.first(), m_items[folder]});
    for (qsizetype i = 0; i <= folder; ++i) {
        if (open.contains(m_lines[i].what.component))
            m_items[i]->setExpanded(true);
    }
    if (!m_words.isEmpty())
        search(m_words);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    showSelection();
}

void ComponentList::showSelection()
{
    const auto line = std::ranges::find(std::as_const(m_lines), m_document->selection(), &Line::what);
    QTreeWidgetItem* item = m_items.value(line - m_lines.cbegin());
    if (item == nullptr || item == currentItem())
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    setCurrentItem(item, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollToItem(item);
}

bool ComponentList::fits(const Line& line) const
{
    const Element* element = m_document->design().element(line.what.component);
    return std::ranges::all_of(m_words.split(u' '), [&](const QString& word) {
        return line.name.contains(word, Qt::CaseInsensitive) || line.kind.contains(word, Qt::CaseInsensitive)
               || (element != nullptr
                   && (element->value("gpid") == word
                       || (word.size() > 2 && element->text.contains(word, Qt::CaseInsensitive))));
    });
}

void ComponentList::search(const QString& words)
{
    m_words = words.simplified();
    QList<bool> leadsToOne(m_lines.size(), false);
    for (qsizetype i = m_lines.size() - 1; i >= 0; --i) {
        const bool isShown = m_words.isEmpty() || leadsToOne[i] || fits(m_lines[i]);
        if (isShown && m_lines[i].parent >= 0)
            leadsToOne[m_lines[i].parent] = true;
        if (m_items[i]->isHidden() == isShown)
            m_items[i]->setHidden(!isShown);
    }
    if (m_words.isEmpty()) {
        collapseAll();
        m_items.first()->setExpanded(true);
        scrollToItem(currentItem());
    } else {
        expandAll();
    }
}

QJsonArray ComponentList::chosenAddresses() const
{
    QJsonArray addresses;
    for (qsizetype i = 0; i < m_items.size(); ++i) {
        const Element* element = m_document->design().element(m_lines[i].what.component);
        if (element != nullptr
            && (m_items[i]->isSelected() || (element == m_document->selected() && selectedItems().isEmpty())))
            addresses.append(m_document->design().tree().addressOf(*element));
    }
    return addresses;
}

void ComponentList::dropEvent(QDropEvent* event)
{
    const Design& design = m_document->design();
    const Line* line = lineOf(itemAt(event->position().toPoint()));
    const Element* target = line ? design.element(line->what.component) : nullptr;
    const DropIndicatorPosition position = dropIndicatorPosition();
    event->setDropAction(Qt::IgnoreAction); // the order moves it, and not the view
    event->accept();
    setState(NoState);
    viewport()->update();
    if (target == nullptr)
        return;
    const bool goesInside = (position == OnItem && !holdsPiece(*target)) || target == &design.tree().root();
    const Element& parent = goesInside ? *target : *design.tree().parentOf(*target);
    QJsonObject order{{"do"_L1, "move"_L1},
                      {"component"_L1, chosenAddresses()},
                      {"to"_L1, design.tree().addressOf(parent)}};
    if (!goesInside) {
        const Element* moved = m_document->selected();
        const bool comesFromAbove =
            moved != nullptr && design.tree().parentOf(*moved) == &parent && moved < target;
        order.insert("at"_L1, toInt(target - parent.children.data()) + (position == AboveItem ? 0 : 1)
                                  - (comesFromAbove ? 1 : 0));
    }
    QMetaObject::invokeMethod(
        this, [this, order] { m_document->apply(tr("Move"), {order}); }, Qt::QueuedConnection);
}

} // namespace hexlens
