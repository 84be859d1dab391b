#include "core/session/refreshed_piece.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/label.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/links.h"
#include "core/piece/traits/rotation.h"
#include "core/piece/traits/secrets.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

struct CarriedState {
    QString state;
    bool isLost = false;
};

/// Players cannot change these, so their state is the designer's.
bool hasFixedState(const TraitType& trait)
{
    return trait.is(field::marker)
           || (trait.is(field::label) && trait.fields().text(field::label.key).isEmpty());
}

QStringList identityOf(const TraitType& trait)
{
    return QStringList(trait.propertyNames())
           << (trait.is(field::label) ? trait.fields().text(field::label.description) : QString());
}

QString traitLabel(const TraitType& trait)
{
    const auto* layer = trait.as<Layer>();
    const auto* links = trait.as<PieceLinks>();
    const bool isNamedByValue =
        trait.is(field::dynamicProperty) || trait.is(field::marker) || trait.as<Rotation>() != nullptr;
    QString name = isNamedByValue ? trait.valueNames().join(u'/') : QString();
    if (layer != nullptr || links != nullptr)
        name = layer != nullptr ? layer->name : links->name;
    return name.isEmpty() ? trait.title() : trait.title() + u' ' + name;
}

/// For each new trait but the basic piece, the old one that it follows, or -1.
QList<qsizetype> pairTraits(const Piece& old, const Piece& fresh, TraitReadings& readings)
{
    QList<qsizetype> partners(fresh.traitCount() - 1, -1);
    QHash<QString, QList<qsizetype>> unpaired;
    for (qsizetype index = 0; index < old.traitCount() - 1; ++index)
        unpaired[old.trait(index).presentPrefix()].append(index);
    const auto pairThose = [&](const std::function<bool(const TraitType&, const TraitType&)>& fit) {
        for (qsizetype index = 0; index < partners.size(); ++index) {
            const TraitType& trait = fresh.trait(index);
            QList<qsizetype>& left = unpaired[trait.presentPrefix()];
            const auto found =
                partners[index] >= 0 ? left.end() : std::ranges::find_if(left, [&](qsizetype other) {
                    return fit(old.trait(other), trait);
                });
            if (found != left.end())
                partners[index] = left.takeAt(found - left.begin());
        }
    };
    pairThose([](const TraitType& one, const TraitType& other) { return one.text() == other.text(); });
    pairThose(std::bind_front(&TraitReadings::areSame, &readings));
    pairThose([](const TraitType& one, const TraitType& other) {
        return identityOf(one) == identityOf(other) && hasFixedState(one) == hasFixedState(other);
    });
    QHash<QString, int> wanting;
    for (qsizetype index = 0; index < partners.size(); ++index)
        wanting[fresh.trait(index).presentPrefix()] += partners[index] < 0 ? 1 : 0;
    pairThose([&](const TraitType& one, const TraitType& /*other*/) {
        return wanting.value(one.presentPrefix()) == 1 && unpaired.value(one.presentPrefix()).size() == 1;
    });
    return partners;
}

CarriedState carriedLevel(const Layer& old, const Layer& fresh, const QString& state)
{
    const int stored = java::parseInt(state.section(u';', 0, 0)).value_or(1);
    const qsizetype index = std::abs(qsizetype{stored}) - 1;
    const Layer::Level level = old.levels.value(index);
    const auto numbered = [&](qsizetype found) {
        return QString::number(stored < 0 ? -found - 1 : found + 1);
    };
    if (fresh.levels.value(index) == level)
        return {state};
    const std::array<std::function<bool(const Layer::Level&)>, 3> likenesses{
        [&](const Layer::Level& other) { return other == level; },
        [&](const Layer::Level& other) { return !level.image.isEmpty() && other.image == level.image; },
        [&](const Layer::Level& other) { return !level.name.isEmpty() && other.name == level.name; }};
    for (const auto& isLike : likenesses) {
        if (index >= 0 && index < fresh.levels.size() && isLike(fresh.levels[index]))
            return {state};
        if (const auto found = std::ranges::find_if(fresh.levels, isLike); found != fresh.levels.end())
            return {numbered(found - fresh.levels.begin())};
    }
    // With as many levels as before, this one has only been drawn anew.
    if (fresh.levels.size() == old.levels.size())
        return {state};
    return {numbered(std::max<qsizetype>(std::min(index, fresh.levels.size() - 1), 0)), !fresh.follows()};
}

CarriedState carriedFacing(const Rotation& old, const Rotation& fresh, const QString& state)
{
    constexpr double circle = 360;
    constexpr double unseen = 1e-6;
    if (old.facings() == fresh.facings())
        return {state};
    const double degrees = std::fmod(old.degrees(state) + circle, circle);
    if (fresh.isFree())
        return {java::toString(0 - degrees)};
    const double facing = degrees * fresh.facings() / circle;
    return {QString::number(java::round(facing) % fresh.facings()),
            std::abs(facing - std::round(facing)) > unseen};
}

CarriedState carriedValue(const Fields& old, const Fields& fresh, const QString& state,
                          const QString& initial)
{
    const QStringList limits = fresh.list(field::dynamicProperty.limits);
    if (limits.value(0) != "true"_L1 || limits == old.list(field::dynamicProperty.limits) || state == initial)
        return {state};
    const std::optional<int> value = java::parseInt(state);
    if (!value)
        return {initial, !state.isEmpty()};
    const int kept = std::max(std::min(*value, java::parseInt(limits.value(2)).value_or(*value)),
                              java::parseInt(limits.value(1)).value_or(*value));
    return kept == *value ? CarriedState{state} : CarriedState{QString::number(kept), true};
}

/// What each of a sheet's or a table's values is called.
QStringList cellNamesOf(const TraitType& trait)
{
    QStringList names;
    if (trait.is(field::sheet)) {
        // Each entry begins with a digit for its kind, and a value fits only its own kind.
        return splitSequence(trait.fields().text(field::sheet.entries), '~');
    }
    constexpr int mostCells = 100;
    for (int row = 0; row < std::min(trait.fields().number(field::table.rows), mostCells); ++row) {
        for (int column = 0; column < std::min(trait.fields().number(field::table.columns), mostCells);
             ++column)
            names.append(u"%1,%2"_s.arg(row).arg(column));
    }
    return names;
}

CarriedState carriedCells(const TraitType& old, const TraitType& fresh, const QString& state,
                          const QString& initial)
{
    const char delimiter = fresh.stateLayout().delimiter;
    QStringList oldNames = cellNamesOf(old);
    const QStringList names = cellNamesOf(fresh);
    if (names == oldNames)
        return {state};
    QStringList oldValues = splitSequence(state, delimiter);
    oldValues.resize(oldNames.size());
    QStringList values = splitSequence(initial, delimiter);
    values.resize(names.size());
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const qsizetype found = oldNames.indexOf(names[index]); found >= 0) {
            oldNames.removeAt(found);
            values[index] = oldValues.takeAt(found);
        }
    }
    return {joinSequence(values, delimiter), !oldValues.join(QString()).isEmpty()};
}

CarriedState carriedState(const TraitType& old, const TraitType& fresh, const QString& state,
                          const QString& initial)
{
    if (hasFixedState(fresh))
        return {initial, !hasFixedState(old) && state != initial && !state.isEmpty()};
    if (const auto* layer = fresh.as<Layer>(); layer != nullptr && old.as<Layer>() != nullptr)
        return carriedLevel(*old.as<Layer>(), *layer, state);
    if (const auto* rotation = fresh.as<Rotation>(); rotation != nullptr && old.as<Rotation>() != nullptr)
        return carriedFacing(*old.as<Rotation>(), *rotation, state);
    if (fresh.is(field::dynamicProperty))
        return carriedValue(old.fields(), fresh.fields(), state, initial);
    if (fresh.is(field::sheet) || fresh.is(field::table))
        return carriedCells(old, fresh, state, initial);
    return {state};
}

/// Whether players have put something into a trait, as far as its state tells.
bool holdsPlay(const TraitType& trait, const QString& state)
{
    static const QRegularExpression untouched(uR"(^(?:0|0\.0|-0\.0|null|false|noMat|[;,~])*$)"_s);
    if (hasFixedState(trait) || trait.kind().isQuiet || trait.kind().onMove != TraitKind::OnMove::Nothing)
        return false;
    if (const auto* layer = trait.as<Layer>())
        return !layer->follows()
               && std::abs(qint64{java::parseInt(state.section(u';', 0, 0)).value_or(1)}) > 1;
    return trait.as<Secrecy>() == nullptr && !state.contains(untouched);
}

bool wouldLoseSecret(const Piece& old, const Piece& fresh, const QList<qsizetype>& partners)
{
    for (qsizetype index = 0; index < old.traitCount() - 1; ++index) {
        const auto* secrecy = old.trait(index).as<Secrecy>();
        if (secrecy == nullptr || !secrecy->ownerIn(QString::fromUtf8(old.states[index])))
            continue;
        const qsizetype heir = partners.indexOf(index);
        const auto* next = heir >= 0 ? fresh.trait(heir).as<Secrecy>() : nullptr;
        // A password where a side is expected would belong to nobody, and be shown as a side's name.
        if (next == nullptr || next->isOwnedByPlayer() != secrecy->isOwnedByPlayer())
            return true;
    }
    return false;
}

} // namespace

RefreshedPiece refreshedPiece(const Piece& old, const Piece& definition, TraitReadings& readings)
{
    using enum TraitUpdate::Kind;
    const QList<qsizetype> partners = pairTraits(old, definition, readings);
    if (wouldLoseSecret(old, definition, partners))
        return {old, {}, true};
    std::vector<TraitType::Pointer> traits = definition.type->traits();
    RefreshedPiece result{definition};
    for (qsizetype index = 0; index < definition.traitCount(); ++index) {
        const qsizetype partner = partners.value(index, old.traitCount() - 1); // the basic pieces are a pair
        const TraitType& trait = definition.trait(index);
        if (partner < 0) {
            result.updates.append({Added, traitLabel(trait)});
            continue;
        }
        const QString state = QString::fromUtf8(old.states[partner]);
        const CarriedState carried =
            carriedState(old.trait(partner), trait, state, QString::fromUtf8(definition.states[index]));
        result.piece.states[index] = carried.state == state ? old.states[partner] : carried.state.toUtf8();
        const bool isSame = readings.areSame(old.trait(partner), trait);
        if (isSame)
            traits[index] = old.type->traits()[partner];
        if (!isSame || carried.state != state)
            result.updates.append({carried.isLost ? Lost : Changed, traitLabel(trait)});
    }
    for (qsizetype index = 0; index < old.traitCount() - 1; ++index) {
        if (!partners.contains(index))
            result.updates.append(
                {holdsPlay(old.trait(index), QString::fromUtf8(old.states[index])) ? Lost : Removed,
                 traitLabel(old.trait(index))});
    }
    result.piece.type = std::make_shared<const PieceType>(std::move(traits));
    return result;
}

} // namespace hexlens
