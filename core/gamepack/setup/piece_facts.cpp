#include "core/gamepack/setup/piece_facts.h"

#include "core/base/near_matches.h"
#include "core/base/typed_text.h"
#include "core/piece/traits/layer.h"
#include "core/queries/piece_faces.h"

#include <QJsonArray>

namespace hexlens::pack {
namespace {

QJsonObject markersOfSlot(const Catalog& catalog, const CatalogPiece& slot)
{
    Evaluation evaluation;
    return markersOf(PieceInPlay(catalog.view.asSeen(evaluation), catalog.view.entities()[slot.handle]));
}

QJsonObject identityOf(const Catalog& catalog, const CatalogPiece& slot)
{
    const Piece& piece = catalog.view.entities()[slot.handle].piece;
    return {{"gpid"_L1, slot.slot->value("gpid")},
            {"name"_L1, piece.basicName()},
            {"image"_L1, frontImageOf(piece)}};
}

QJsonArray ownLayers(const Catalog& catalog, const CatalogPiece& slot)
{
    QJsonArray layers;
    const Piece& piece = catalog.view.entities()[slot.handle].piece;
    for (qsizetype i = 0; i < piece.traitCount(); ++i) {
        const auto* layer = piece.trait(i).as<Layer>();
        if (layer == nullptr || !slot.origins[i].isEmpty())
            continue;
        QJsonArray levels;
        for (const Layer::Level& level : layer->levels)
            levels.append(QJsonObject{
                {"level"_L1, levels.size() + 1}, {"name"_L1, level.name}, {"image"_L1, level.image}});
        layers.append(QJsonObject{{"name"_L1, layer->name}, {"levels"_L1, levels}});
    }
    return layers;
}

/// Markers that many pieces have, with a few values that are words.
QStringList sortingMarkers(const QList<QJsonObject>& markers)
{
    constexpr qsizetype mostValues = 30;
    QMap<QString, QHash<QString, qsizetype>> counts;
    for (const QJsonObject& ofPiece : markers) {
        for (const QString& name : ofPiece.keys()) {
            if (const QString value = ofPiece[name].toString();
                !value.isEmpty() && !parseNumber(value) && value != "true"_L1 && value != "false"_L1)
                ++counts[name][value];
        }
    }
    QList<std::pair<qsizetype, QString>> ranked;
    for (const auto& [name, values] : counts.asKeyValueRange()) {
        const qsizetype holders = std::accumulate(values.begin(), values.end(), qsizetype{0});
        // The pieces that it sets apart from its commonest value.
        const qsizetype sorted = holders - *std::ranges::max_element(values);
        if (sorted > 0 && values.size() <= mostValues && holders * 4 >= markers.size())
            ranked.emplace_back(-sorted, name);
    }
    std::ranges::sort(ranked);
    QStringList best;
    for (const auto& [rank, name] : ranked.mid(0, 2))
        best.append(name);
    std::ranges::stable_sort(best, {}, [&](const QString& name) { return counts.value(name).size(); });
    return best;
}

} // namespace

PieceVocabulary PieceVocabulary::of(const Catalog& catalog)
{
    PieceVocabulary vocabulary;
    QSet<const TraitType*> seen;
    for (const CatalogPiece& slot : catalog.pieces) {
        for (const TraitType::Pointer& trait : catalog.view.entities()[slot.handle].piece.type->traits()) {
            if (!seen.contains(trait.get()))
                vocabulary.properties += trait->propertyNames();
            seen.insert(trait.get());
        }
        for (const QJsonObject& values : {identityOf(catalog, slot), markersOfSlot(catalog, slot)}) {
            for (const QString& name : slot.isPrototype() ? QStringList() : values.keys())
                vocabulary.fixedValues[name].append(values[name].toString().trimmed());
        }
    }
    vocabulary.properties += vocabulary.fixedValues.keys();
    vocabulary.properties.removeDuplicates();
    for (QStringList& values : vocabulary.fixedValues)
        values.removeDuplicates();
    return vocabulary;
}

Result<QString> PieceVocabulary::spelt(const QString& property, const QString& value) const
{
    const auto values = fixedValues.constFind(property);
    if (values == fixedValues.cend() || value.isEmpty() || values->contains(value))
        return value;
    // Spreadsheets turn straight quotes into curly ones.
    const auto plain = [](const QString& text) { return folded(text).replace(u'’', u'\''); };
    const auto found = std::ranges::find(*values, plain(value), plain);
    if (found == values->end())
        //: %1 is a property's name and %2 a value.
        return fail(Tr::tr("no piece of the module has the %1 \"%2\".").arg(property, value)
                    + didYouMean(value, *values));
    return *found;
}

QList<PieceGroup> groupPieces(const Catalog& catalog)
{
    QList<const CatalogPiece*> pieces;
    QList<QJsonObject> markers;
    for (const CatalogPiece& slot : catalog.pieces) {
        if (!slot.isPrototype()) {
            pieces.append(&slot);
            markers.append(markersOfSlot(catalog, slot));
        }
    }
    const QStringList sorting = sortingMarkers(markers);
    QMap<QString, PieceGroup> groups;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        QStringList words;
        for (const QString& marker : sorting)
            words.append(markers[i].value(marker).toString().simplified());
        words.removeAll(QString());
        const bool isOnMap = catalog.view.module().findMap(pieces[i]->path.value(0)) != nullptr;
        if (words.isEmpty())
            words = pieces[i]->path.mid(0, isOnMap ? 1 : 3);
        const QString name = words.isEmpty() ? u"Other"_s : words.join(" / "_L1);
        groups[name].name = name;
        groups[name].pieces.append(pieces[i]);
    }
    return groups.values();
}

QJsonObject pieceFacts(const Catalog& catalog, const CatalogPiece& piece)
{
    QJsonObject facts = identityOf(catalog, piece);
    if (const QJsonObject markers = markersOfSlot(catalog, piece); !markers.isEmpty())
        facts.insert("markers"_L1, markers);
    if (const QJsonArray layers = ownLayers(catalog, piece); !layers.isEmpty())
        facts.insert("layers"_L1, layers);
    return facts;
}

QJsonArray sharedLayerFacts(const Catalog& catalog)
{
    QJsonArray all;
    for (const CatalogPiece& prototype : catalog.pieces) {
        for (const QJsonValueRef layer :
             prototype.isPrototype() ? ownLayers(catalog, prototype) : QJsonArray()) {
            QJsonObject facts = layer.toObject();
            facts.insert("prototype"_L1, prototype.slot->value("name"));
            all.append(facts);
        }
    }
    return all;
}

QJsonObject markerFacts(const PieceVocabulary& vocabulary)
{
    constexpr qsizetype mostValues = 40;
    QJsonObject facts;
    for (const auto& [name, values] : vocabulary.fixedValues.asKeyValueRange()) {
        if (name != "name"_L1 && name != "gpid"_L1 && name != "image"_L1)
            facts.insert(name, QJsonArray::fromStringList(
                                   values.size() > mostValues ? values.first(mostValues) << u"…"_s : values));
    }
    return facts;
}

} // namespace hexlens::pack
