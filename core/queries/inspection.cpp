#include "core/queries/inspection.h"

#include "core/base/json.h"
#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/label.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/secrets.h"
#include "core/queries/key_names.h"

#include <QJsonArray>

namespace hexlens {
namespace {

/// A saved piece has lost its prototypes. They are found again by laying it beside its slot's piece.
QStringList originsOf(const PieceInPlay& piece)
{
    const Module& module = *piece.asSeen().state->module;
    const std::optional<PieceSlot> slot =
        piece.entity().isPiece() ? module.pieceSlot(piece.basicState().text(field::basicState.slot))
                                 : std::nullopt;
    if (!slot)
        return {};
    TraitPool pool(module.traits());
    Diagnostics ignored;
    const Result<ExpandedPiece> fresh = module.prototypes().expand(*slot, pool, ignored);
    if (!fresh)
        return {};
    if (fresh->piece.hasSameTraits(piece.piece()))
        return fresh->origins;

    QStringList origins;
    const std::vector<TraitType::Pointer>& freshTraits = fresh->piece.type->traits();
    auto next = freshTraits.begin();
    for (const TraitType::Pointer& trait : piece.piece().type->traits()) {
        const auto same = std::ranges::find(next, freshTraits.end(), trait->text(), &TraitType::text);
        origins.append(same == freshTraits.end() ? QString() : fresh->origins[same - freshTraits.begin()]);
        next = same == freshTraits.end() ? next : same + 1;
    }
    return origins;
}

QString layerSummary(const Layer& layer, const TraitInPlay& trait)
{
    const int level = layer.level(trait);
    const QString value =
        level > 0 ? Tr::tr("level %1 of %2").arg(level).arg(layer.levels.size()) : Tr::tr("off");
    return layer.name.isEmpty() ? value : u"%1: %2"_s.arg(layer.name, value);
}

QString traitSummary(const TraitInPlay& trait, const QList<Field>& type)
{
    if (const auto* layer = trait.type().as<Layer>())
        return layerSummary(*layer, trait);
    if (const auto* label = trait.type().as<Label>())
        return label->text(trait, UnknownName::Nothing).value_or(QString());
    if (const auto* secrecy = trait.type().as<Secrecy>()) {
        const std::optional<QString> owner = secrecy->ownerIn(trait.state());
        return owner ? Tr::tr("by %1").arg(*owner) : Tr::tr("off");
    }
    if (!trait.type().isKnown())
        return trait.type().prefix();

    QStringList values;
    for (const QString& name :
         trait.type().behaviour().answersAnyName() ? QStringList() : trait.type().propertyNames().mid(0, 4)) {
        if (const std::optional<QString> value =
                trait.type().behaviour().property(name, trait).value_or(std::nullopt))
            values.append(u"%1 = %2"_s.arg(name, *value));
    }
    if (!values.isEmpty())
        return values.join(", "_L1);
    for (const QLatin1StringView telling : {"name"_L1, "menu"_L1, "description"_L1, "key"_L1, "keys"_L1}) {
        const auto field = std::ranges::find(type, telling, &Field::name);
        if (field != type.end() && !field->value.isEmpty())
            return fieldText(*field);
    }
    return {};
}

QJsonArray fieldsJson(const QList<Field>& fields)
{
    QJsonArray array;
    for (const Field& field : fields)
        array.append(QJsonObject{
            {"name"_L1, field.name}, {"type"_L1, fieldTypeName(field.type)}, {"value"_L1, field.value}});
    return array;
}

} // namespace

Inspection inspect(const PieceInPlay& piece)
{
    const GameState& state = *piece.asSeen().state;
    const Place& place = piece.place();
    Inspection inspection{piece.id(),
                          piece.name(),
                          place.map ? state.module->map(*place.map).name : QString(),
                          locationName(piece.asSeen(), place),
                          {},
                          piece.entity().isPiece() ? piece.properties() : QList<Property>()};
    const QStringList origins = originsOf(piece);
    const QList<QByteArray> states = presentStates(state, piece.entity());
    for (qsizetype i = 0; i < states.size(); ++i) {
        const TraitType& type = piece.piece().trait(i);
        const QList<Field> fields = type.fields().described();
        inspection.traits.append({type.prefix(), type.title(), traitSummary({piece, i}, fields),
                                  origins.value(i), fields, type.stateFields(states[i]).described(),
                                  QString::fromUtf8(type.text()), QString::fromUtf8(states[i])});
    }
    return inspection;
}

QJsonObject Inspection::toJson(bool withRawText) const
{
    QJsonArray traitRows;
    for (const InspectedTrait& trait : traits) {
        QJsonObject row{{"prefix"_L1, trait.prefix},         {"title"_L1, trait.title},
                        {"summary"_L1, trait.summary},       {"prototype"_L1, textOrNull(trait.prototype)},
                        {"type"_L1, fieldsJson(trait.type)}, {"state"_L1, fieldsJson(trait.state)}};
        if (withRawText) {
            row.insert("raw_type"_L1, trait.rawType);
            row.insert("raw_state"_L1, trait.rawState);
        }
        traitRows.append(row);
    }
    QJsonArray propertyRows;
    for (const Property& property : properties)
        propertyRows.append(QJsonObject{
            {"name"_L1, property.name}, {"value"_L1, property.value}, {"trait"_L1, property.trait}});
    return {{"id"_L1, id.text()},        {"name"_L1, name},
            {"map"_L1, textOrNull(map)}, {"location"_L1, map.isEmpty() ? QJsonValue() : location},
            {"traits"_L1, traitRows},    {"properties"_L1, propertyRows}};
}

QString factTitle(const QString& name)
{
    static const QHash<QString, const char*> titles{
        {u"attributes"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Attributes")},
        {u"description"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Description")},
        {u"file"_s, QT_TRANSLATE_NOOP("hexlens::Field", "File")},
        {u"gpid"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Gpid")},
        {u"image"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Image")},
        {u"initial_value"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Initial value")},
        {u"kind"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Kind")},
        {u"map"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Map")},
        {u"markers"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Markers")},
        {u"prototypes"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Prototypes")},
        {u"traits"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Traits")},
        {u"used_by"_s, QT_TRANSLATE_NOOP("hexlens::Field", "Used by")},
    };
    return titles.contains(name) ? QCoreApplication::translate("hexlens::Field", titles[name]) : name;
}

QString fieldText(const Field& field)
{
    switch (field.type) {
    case FieldType::Key: return keyName(field.value);
    case FieldType::KeyList: return keyListName(field.value);
    case FieldType::Flag: return field.value == "true"_L1 ? Tr::tr("yes") : Tr::tr("no");
    case FieldType::List:
    case FieldType::ImageList: return splitList(field.value).join(", "_L1);
    case FieldType::Owner: return field.value == "null"_L1 ? Tr::tr("nobody") : field.value;
    default: return field.value;
    }
}

QStringList imagesOf(const TraitType& trait)
{
    QStringList images;
    if (const auto* layer = trait.as<Layer>()) {
        for (const Layer::Level& level : layer->levels)
            images.append(level.image);
    } else if (const auto* mask = trait.as<Mask>()) {
        images = {mask->image, mask->ownerImage};
    } else {
        const Layout& layout = trait.fields().layout();
        for (qsizetype i = 0; i < layout.fields.size(); ++i) {
            if (layout.fields.at(i).type == FieldType::Image)
                images.append(trait.fields().values().value(i));
        }
    }
    images.removeIf([](const QString& name) { return name.trimmed().isEmpty(); });
    return images;
}

} // namespace hexlens
