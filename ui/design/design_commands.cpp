#include "ui/design/design_commands.h"

#include "core/codec/result_file.h"
#include "core/design/parts/component_kinds.h"
#include "core/queries/catalog.h"
#include "ui/design/component_list.h"
#include "ui/design/design_page.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFileInfo>
#include <QJsonArray>
#include <QLineEdit>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace hexlens {
namespace {

QString orderForFile(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (u"png jpg jpeg gif svg"_s.split(u' ').contains(suffix))
        return u"image"_s;
    if (suffix == "csv"_L1 || suffix == "tsv"_L1)
        return u"import"_s;
    return suffix == "vsav"_L1 || suffix == "vlog"_L1 ? u"setup"_s : u"file"_s;
}

/// A zone or a region brings the grid that holds it.
bool isOffered(const ComponentTree& tree, const Element& parent, const ComponentKind& kind)
{
    const QString name = kind.name();
    const bool hasGrid = std::ranges::any_of(parent.children, isGrid);
    if (parent.is("Board")
        && (name == "Zone"_L1
            || (name == "Region"_L1 && (!hasGrid || parent.member("RegionGrid") != nullptr))))
        return true;
    if (name == "ZonedGrid"_L1 || (hasGrid && name.endsWith("Grid"_L1)))
        return false;
    return canHold(tree, parent, kind)
           && (!kind.isSingle() || parent.member(name.toLatin1().constData()) == nullptr);
}

} // namespace

DesignCommands::DesignCommands(DesignPage& page, ActionRegistry& actions, QMenu* edit, QMenu* module)
    : QObject(&page), m_page(&page)
{
    const auto add = [&](QMenu* menu, const ActionSpec& spec, const std::function<void()>& run) {
        return actions.add(menu, spec, this, [this, run] {
            m_page->commit();
            run();
        });
    };
    QMenu* kinds = edit->addMenu(tr("&Add"));
    actions.add("addComponent", kinds->menuAction());
    connect(kinds, &QMenu::aboutToShow, this, [=, this] { fillAddMenu(kinds); });
    const QList<QAction*> onSelection{
        kinds->menuAction(),
        add(edit, {"cloneComponent", tr("&Clone"), {Qt::CTRL | Qt::Key_D}},
            [this] { applyToChosen(tr("Clone"), u"clone"_s); }),
        add(edit, {"renameComponent", tr("Re&name…"), {Qt::Key_F2}}, [this] { rename(); }),
        add(edit, {"deleteComponent", tr("&Delete"), {QKeySequence::Delete}},
            [this] { applyToChosen(tr("Delete"), u"delete"_s); }),
        add(edit, {"moveComponentUp", tr("Move U&p"), {Qt::CTRL | Qt::Key_Up}}, [this] { moveBy(-1); }),
        add(edit, {"moveComponentDown", tr("Move Do&wn"), {Qt::CTRL | Qt::Key_Down}}, [this] { moveBy(1); })};
    ComponentList& list = page.components();
    list.setContextMenuPolicy(Qt::ActionsContextMenu);
    list.addActions(onSelection);
    actions.find("deleteComponent")
        ->setShortcutContext(Qt::WidgetShortcut); // not while a trait or a cell has the focus
    edit->addSeparator();
    add(edit, {"renameName", tr("Rename a Pr&operty or a Key…")}, [this] { renameName(); });
    add(edit, {"findComponent", tr("&Find"), {QKeySequence::Find}, "search"},
        [this] { m_page->focusSearch(); });

    const auto addTaker = [&](const ActionSpec& spec, const QString& title, const QString& filter) {
        add(module, spec, [=, this] {
            askForFiles(m_page, title, filter, [this](const QStringList& paths) { takeFiles(paths); });
        });
    };
    addTaker({"addImages", tr("Add or Replace &Images…")}, tr("Choose pictures"),
             tr("Pictures (*.png *.jpg *.jpeg *.gif *.svg)"));
    addTaker({"importPieces", tr("Import &Pieces from CSV…")}, tr("Choose a table of pieces"),
             tr("Tables (*.csv *.tsv)"));
    add(module, {"exportPieces", tr("&Export Pieces as CSV…")}, [this] { exportPieces(); });
    addTaker({"addSetUp", tr("Add a Saved Game as a &Set-up…")}, tr("Choose a saved game"),
             tr("Saves and logs (*.vsav *.vlog)"));
    addTaker({"addFiles", tr("Add Other &Files…")}, tr("Choose files for charts and help"),
             tr("All files (*)"));

    actions.find("importPieces")->setIconText(tr("Import CSV"));
    for (QAction* action : actions.find(
             {"addComponent", "cloneComponent", "renameComponent", "deleteComponent", "importPieces"}))
        addLabelledButton(page.toolBar(), action);
    qobject_cast<QToolButton*>(page.toolBar().widgetForAction(kinds->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    page.toolBar().widgetForAction(actions.find("deleteComponent"))->setFocusPolicy(Qt::NoFocus);
}

DesignDocument& DesignCommands::document() const
{
    return m_page->document();
}

/// What the selected component can hold; or if it can hold nothing, the one around it.
void DesignCommands::fillAddMenu(QMenu* menu)
{
    menu->clear();
    const ComponentTree& tree = document().design().tree();
    QList<const ComponentKind*> kinds;
    const Element* parent =
        tree.around(document().selected() ? *document().selected() : tree.root(), [&](const Element& one) {
            for (const ComponentKind& kind : componentKinds()) {
                if (isOffered(tree, one, kind))
                    kinds.append(&kind);
            }
            return !kinds.isEmpty();
        });
    std::ranges::sort(kinds, [](const ComponentKind* one, const ComponentKind* other) {
        return one->title().localeAwareCompare(other->title()) < 0;
    });
    for (const ComponentKind* kind : std::as_const(kinds)) {
        const QJsonObject order{
            {"do"_L1, "add"_L1}, {"kind"_L1, kind->name()}, {"to"_L1, tree.addressOf(*parent)}};
        menu->addAction(kind->title(), this,
                        [this, order, kind] { document().apply(tr("Add: %1").arg(kind->title()), {order}); })
            ->setObjectName(kind->name());
    }
}

void DesignCommands::applyToChosen(const QString& title, const QString& order)
{
    QJsonObject whole = document().forSelected({{"do"_L1, order}});
    if (document().selected() != nullptr)
        whole.insert("component"_L1, m_page->components().chosenAddresses());
    if (document().selected() != nullptr || order == "delete"_L1)
        document().apply(title, {whole});
}

void DesignCommands::moveBy(int places)
{
    const Element* element = document().selected();
    if (const Element* parent = element ? document().design().tree().parentOf(*element) : nullptr) {
        const int at = std::max(toInt(element - parent->children.data()) + places, 0);
        document().apply(tr("Move"), {document().forSelected({{"do"_L1, "move"_L1}, {"at"_L1, at}})});
    }
}

void DesignCommands::rename()
{
    const Element* element = document().selected();
    auto* dialog = new FormDialog(tr("Rename"), tr("Rename"), m_page);
    dialog->explain(tr("All that refers to it by name follows, in the set-ups too."));
    QLineEdit* name =
        dialog->add("newName", tr("New &name:"),
                    new QLineEdit(element ? nameOfComponent(*element) : document().selection().image));
    name->selectAll();
    dialog->ask([this, name] {
        return document().attempt(
            tr("Rename"), {document().forSelected({{"do"_L1, "rename"_L1}, {"to"_L1, name->text()}})});
    });
}

void DesignCommands::renameName()
{
    const NameIndex& names = document().design().names();
    auto* dialog = new FormDialog(tr("Rename a property or a key"), tr("Rename"), m_page);
    dialog->explain(tr("All that refers to it by name follows, in the set-ups too."));
    auto* old = dialog->add("oldName", tr("&Property or key:"), new QComboBox);
    QSet<std::pair<QString, QString>> known;
    names.forEach([&](const Element&, const Mention& mention) {
        const bool isProperty = mention.kind == NameKind::Property || mention.kind == NameKind::Stem;
        if (mention.kind == NameKind::Key || (isProperty && mention.role == Mention::Role::Defines))
            known.insert({kindWord(mention.kind), mention.name});
    });
    QList<std::pair<QString, QString>> sorted = known.values();
    std::ranges::sort(sorted, {},
                      [](const auto& one) { return std::pair(one.first == "key"_L1, one.second.toLower()); });
    for (const auto& [kind, name] : std::as_const(sorted))
        old->addItem(kind == "key"_L1 ? tr("%1 (key)").arg(name) : name, QStringList{kind, name});
    QLineEdit* name = dialog->add("newName", tr("New &name:"), new QLineEdit);
    dialog->ask([=, this] {
        const QStringList chosen = old->currentData().toStringList();
        return document().attempt(tr("Rename"), {{{"do"_L1, "rename"_L1},
                                                  {chosen.value(0, u"property"_s), chosen.value(1)},
                                                  {"to"_L1, name->text()}}});
    });
}

void DesignCommands::exportPieces()
{
    askWhereToWrite(m_page, tr("Export the pieces"), tr("Tables (*.csv *.tsv)"),
                    nameBeside(document().design().draft().path(), u".csv"_s), [this](const QString& path) {
                        if (const Result<void> written =
                                writeResultFile(path, Catalog::of(document().design().module()).piecesCsv());
                            !written)
                            emit document().refused(written.error().message, {});
                    });
}

void DesignCommands::takeFiles(const QStringList& paths)
{
    QJsonArray pictures;
    QList<QJsonObject> orders;
    for (const QString& path : paths) {
        QJsonObject order{{"do"_L1, orderForFile(path)}, {"file"_L1, path}};
        // The selected piece is the model for a table's new rows.
        if (const Element* model = document().selected();
            order["do"_L1] == "import"_L1 && model != nullptr && isPieceSlot(*model))
            order.insert("model"_L1, document().design().tree().addressOf(*model));
        if (order["do"_L1] == "image"_L1)
            pictures.append(path);
        else
            orders.append(order);
    }
    if (!pictures.isEmpty())
        orders.prepend({{"do"_L1, "image"_L1}, {"file"_L1, pictures}});
    if (!orders.isEmpty())
        document().apply(tr("Add Files"), orders);
}

} // namespace hexlens
