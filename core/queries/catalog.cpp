#include "core/queries/catalog.h"

#include "core/piece/traits/data.h"
#include "core/queries/catalog_sections.h"
#include "core/queries/csv.h"
#include "core/queries/piece_faces.h"

#include <QJsonArray>

namespace hexlens {
namespace {

class PieceCollector {
public:
    PieceCollector(const Module::Pointer& module, Diagnostics& diagnostics)
        : state(module), m_pool(module->traits()), m_diagnostics(&diagnostics)
    {
    }

    void collect(const Element& parent, const QStringList& path)
    {
        for (const Element* member : parent.members()) {
            if (isPieceSlot(*member) || member->is("PrototypeDefinition"))
                add(*member, path);
            else
                collect(*member, member->componentName().isEmpty()
                                     ? path
                                     : path + QStringList{member->componentName()});
        }
    }

    GameState state;
    QList<CatalogPiece> pieces;

private:
    void add(const Element& slot, const QStringList& path)
    {
        if (slot.text.isEmpty() || state.entities.isFull())
            return;
        Result<ExpandedPiece> expanded = state.module->prototypes().expand(slot, m_pool, *m_diagnostics);
        if (!expanded)
            m_diagnostics->warn(Problem::BadData, expanded.error().message);
        else if (expanded->piece.hasBasicPiece())
            pieces.append({&slot, state.entities.add({.piece = std::move(expanded->piece)}), path,
                           expanded->origins, expanded->prototypes});
    }

    TraitPool m_pool;
    Diagnostics* m_diagnostics;
};

QJsonArray entriesJson(const std::vector<CatalogEntry>& entries)
{
    QJsonArray array;
    for (const CatalogEntry& entry : entries)
        array.append(entry.toJson());
    return array;
}

} // namespace

QJsonObject CatalogEntry::toJson() const
{
    QJsonObject object = facts;
    object.insert("name"_L1, name);
    if (!children.empty())
        object.insert("children"_L1, entriesJson(children));
    return object;
}

Catalog Catalog::of(const Module::Pointer& module)
{
    Diagnostics diagnostics;
    PieceCollector collector(module, diagnostics);
    collector.collect(module->root(), {});
    Catalog catalog{GameView(collector.state, {.isReferee = true}), collector.pieces, {}, diagnostics};
    catalog.sections = catalogSections(catalog);
    return catalog;
}

QList<Handle> Catalog::slotPieces() const
{
    QList<Handle> handles;
    for (const CatalogPiece& piece : pieces) {
        if (!piece.isPrototype())
            handles.append(piece.handle);
    }
    return handles;
}

QJsonObject Catalog::toJson() const
{
    const Module& module = view.module();
    QJsonObject object{{"name"_L1, module.name()},
                       {"version"_L1, module.version()},
                       {"description"_L1, module.root().value("description")}};
    for (const CatalogSection& section : sections)
        object.insert(section.key, entriesJson(section.entries));
    return object;
}

QJsonObject markersOf(const PieceInPlay& piece)
{
    QJsonObject markers;
    for (const TraitType::Pointer& trait : piece.piece().type->traits()) {
        for (const QString& name : trait->is(field::marker) ? trait->propertyNames() : QStringList()) {
            if (!name.isEmpty())
                markers.insert(name, piece.text(name));
        }
    }
    return markers;
}

QByteArray Catalog::piecesCsv() const
{
    Evaluation evaluation;
    QList<QStringList> rows;
    QList<QJsonObject> markers;
    QStringList markerNames;
    for (const CatalogPiece& entry : pieces) {
        if (entry.isPrototype())
            continue;
        const PieceInPlay piece(view.asSeen(evaluation), view.entities()[entry.handle]);
        rows.append({entry.slot->value("gpid"), piece.name(), entry.path.join(" / "_L1),
                     frontImageOf(piece.piece()), entry.prototypes.join(", "_L1)});
        markers.append(markersOf(piece));
        markerNames += markers.last().keys();
        markerNames.removeDuplicates();
    }
    markerNames.sort();
    for (qsizetype i = 0; i < rows.size(); ++i) {
        for (const QString& name : std::as_const(markerNames))
            rows[i].append(markers[i].value(name).toString());
    }
    rows.prepend(QStringList{u"gpid"_s, u"name"_s, u"place"_s, u"image"_s, u"prototypes"_s} + markerNames);
    return toCsv(rows);
}

} // namespace hexlens
