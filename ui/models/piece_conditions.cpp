#include "ui/models/piece_conditions.h"

#include "core/piece/traits/decorations.h"
#include "core/piece/traits/label.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/rotation.h"
#include "core/piece/traits/secrets.h"
#include "core/queries/chat.h"

namespace hexlens {
namespace {

std::pair<QString, bool> layerCondition(const Layer& layer, const TraitInPlay& trait)
{
    if (std::ranges::all_of(layer.levels, [](const Layer::Level& level) { return isNoImage(level.image); }))
        return {};
    // One picture that is always there is a part of the counter.
    if (layer.levels.size() == 1 && trait.type().is(field::layer)
        && trait.type().fields().flag(field::layer.alwaysActive))
        return {};
    QStringList names;
    for (const Layer::Level& level : layer.levels) {
        QString name = trait.worded(level.name).remove(u'+');
        names.append(
            withoutMarkup(name.removeIf([](QChar each) { return QStringView(u"()[]").contains(each); })));
    }
    const int level = layer.level(trait);
    const bool isShown = level > 0 && level <= names.size() && !isNoImage(layer.levels[level - 1].image);
    if (level > 0 && !names.value(level - 1).isEmpty())
        return {names[level - 1], true};
    names.removeAll(QString());
    names.removeDuplicates();
    if (names.size() == 1)
        return {layer.follows() ? QString() : names.first(), false};
    if (layer.follows() || layer.name.isEmpty())
        return {};
    if (level <= 0 || layer.levels.size() == 1)
        return {layer.name, isShown};
    return {layer.name + u" %1/%2"_s.arg(level).arg(layer.levels.size()), isShown};
}

std::pair<QString, bool> conditionOf(const TraitInPlay& trait)
{
    const TraitType& type = trait.type();
    if (const auto* layer = type.as<Layer>())
        return layerCondition(*layer, trait);
    if (const auto* rotation = type.as<Rotation>()) {
        const int degrees = qRound(rotation->degrees(trait.state()));
        return {Tr::tr("Facing %1°").arg(degrees), degrees != 0};
    }
    if (const auto* secrecy = type.as<Secrecy>())
        return {type.as<Mask>() ? Tr::tr("Masked") : Tr::tr("Invisible"),
                secrecy->ownerIn(trait.state()).has_value()};
    if (type.is(field::movedMark))
        return {Tr::tr("Moved"), trait.state() == "true"_L1};
    const auto* label = type.as<Label>();
    constexpr qsizetype longestLabel = 30;
    const QString text =
        label ? withoutMarkup(label->text(trait, UnknownName::Nothing).value_or(QString())) : QString();
    return {text.isEmpty() || text.size() > longestLabel ? QString() : Tr::tr("“%1”").arg(text), true};
}

} // namespace

QList<PieceCondition> conditionsOf(const GameView& view, const PieceInPlay& piece)
{
    QList<PieceCondition> conditions;
    for (const EditableField& field : editableFields(view, piece.entity())) {
        auto [text, isInForce] = conditionOf({piece, field.trait, &piece.glossary()});
        if (field.position == 0 && !text.isEmpty())
            conditions.append({field, text.left(1).toUpper() + text.mid(1), isInForce});
    }
    // The innermost traits say most of what a piece is.
    std::ranges::reverse(conditions);
    std::ranges::stable_partition(conditions, &PieceCondition::isInForce);
    QSet<QString> said{piece.shownName()};
    conditions.removeIf([&](const PieceCondition& condition) {
        const bool isRepeated = said.contains(condition.text);
        said.insert(condition.text);
        return isRepeated;
    });
    return conditions;
}

} // namespace hexlens
