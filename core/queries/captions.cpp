#include "core/queries/captions.h"

#include "core/base/java.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/decorations.h"
#include "core/piece/traits/label.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/rotation.h"
#include "core/piece/traits/secrets.h"
#include "core/queries/chat.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

QString orDash(const QString& value)
{
    return value.isEmpty() ? u"–"_s : value;
}

QString levelTitle(const Layer& layer, int level, const TraitInPlay& trait)
{
    QString name = trait.worded(QString(layer.levels[std::abs(level) - 1].name).remove(u'+'));
    name.removeIf([](QChar character) { return QStringView(u"()[]").contains(character); });
    return name.simplified();
}

QString layerDeed(const Layer& layer, const TraitInPlay& was, const TraitInPlay& is)
{
    const int before = layer.level(was);
    const int after = layer.level(is);
    if (before == after || (before <= 0 && after <= 0) || (layer.follows() && (before > 0) == (after > 0)))
        return {};
    if (before <= 0 || after <= 0) {
        const QString named = levelTitle(layer, after > 0 ? after : before, is);
        const QString title = named.isEmpty() ? layer.name : named;
        if (title.isEmpty())
            return Tr::tr("flips", "after a piece's name");
        return (after > 0 ? Tr::tr("gains %1", "after a piece's name")
                          : Tr::tr("loses %1", "after a piece's name"))
            .arg(title);
    }
    if (const QString title = levelTitle(layer, after, is); !title.isEmpty())
        return Tr::tr("flips to %1", "after a piece's name").arg(title);
    if (layer.levels.size() == 2)
        return after == 1 ? Tr::tr("flips to its front", "after a piece's name")
                          : Tr::tr("flips to its back", "after a piece's name");
    return layer.name.isEmpty()
               ? Tr::tr("flips to level %1", "after a piece's name").arg(after)
               : Tr::tr("sets %1 to %2", "after a piece's name").arg(layer.name, QString::number(after));
}

QString secrecyDeed(const Secrecy& secrecy, const TraitInPlay& is)
{
    if (!secrecy.ownerIn(is.state()))
        return Tr::tr("is revealed", "after a piece's name");
    return is.type().as<Mask>() ? Tr::tr("is masked", "after a piece's name")
                                : Tr::tr("is hidden", "after a piece's name");
}

/// Empty for the traits whose state only follows from a move or a report.
QString traitDeed(const TraitInPlay& was, const TraitInPlay& is, bool hasMoved)
{
    const TraitType& type = is.type();
    if (const auto* layer = type.as<Layer>())
        return layerDeed(*layer, was, is);
    if (const auto* rotation = type.as<Rotation>())
        return Tr::tr("turns to %1°", "after a piece's name").arg(java::round(rotation->degrees(is.state())));
    if (const auto* secrecy = type.as<Secrecy>())
        return secrecyDeed(*secrecy, is);
    if (const auto* label = type.as<Label>())
        return Tr::tr("is labelled \"%1\"", "after a piece's name")
            .arg(label->text(is, UnknownName::Nothing).value_or(QString()));
    if (type.as<DynamicProperty>())
        return Tr::tr("sets %1 %2 → %3", "after a piece's name")
            .arg(type.fields().text(field::dynamicProperty.name), orDash(was.state()), orDash(is.state()));
    if (type.is(field::movedMark) && !hasMoved)
        return is.state() == "true"_L1 ? Tr::tr("is marked as moved", "after a piece's name")
                                       : Tr::tr("loses its moved mark", "after a piece's name");
    if (type.kind().isQuiet)
        return {};
    // Other languages have their own rules for capitals.
    const bool isEnglish = type.title() == QLatin1StringView(type.kind().title);
    //: %1 is a kind of trait, such as "Area of effect"
    return Tr::tr("changes its %1", "after a piece's name")
        .arg(isEnglish ? type.title().toLower() : type.title());
}

/// An alias changes when its player takes a name, and numbers move up when another does.
bool differsOnlyInAliases(const QByteArray& was, const QByteArray& is)
{
    static const QRegularExpression alias(u"‹player:[^›]*›"_s);
    return QString::fromUtf8(was).replace(alias, u"‹›"_s) == QString::fromUtf8(is).replace(alias, u"‹›"_s);
}

bool hasPlaceName(const PieceSeen& sighting)
{
    return !sighting.location.isEmpty() && sighting.location != "offboard"_L1;
}

/// Pixels mean nothing to a player, so a place without a name goes by its map's.
QString whereabouts(const PieceSeen& sighting, bool namesMap)
{
    if (!sighting.place.map)
        return Tr::tr("no map", "in place of a location");
    if (!hasPlaceName(sighting) || sighting.location == sighting.map)
        return sighting.map;
    return namesMap ? u"%1 (%2)"_s.arg(sighting.location, sighting.map) : sighting.location;
}

/// All of a sentence but its subject.
QString predicateOf(const PieceChange& change)
{
    if (!change.before)
        return (hasPlaceName(change.latest()) ? Tr::tr("appears at %1", "after a piece's name")
                                              : Tr::tr("appears on %1", "after a piece's name"))
            .arg(whereabouts(change.latest(), false));
    if (!change.after)
        return Tr::tr("is gone from %1", "after a piece's name").arg(whereabouts(change.latest(), false));
    QStringList parts = change.deeds;
    if (change.isMove()) {
        const bool changesMap = change.before->place.map != change.after->place.map;
        const bool leavesGrid = !changesMap && hasPlaceName(*change.before) != hasPlaceName(*change.after);
        const auto end = [&](const PieceSeen& sighting) {
            return leavesGrid && !hasPlaceName(sighting) ? Tr::tr("off-grid", "in place of a location")
                                                         : whereabouts(sighting, changesMap);
        };
        const QString from = end(*change.before);
        const QString to = end(*change.after);
        parts.prepend(from == to ? Tr::tr("moves within %1", "after a piece's name").arg(to)
                                 : Tr::tr("moves %1 → %2", "after a piece's name").arg(from, to));
    }
    return parts.isEmpty() ? Tr::tr("changes place in its stack", "after a piece's name")
                           : parts.join(", "_L1);
}

/// By the name that it had, so that "flips to Reduced" is said of the full unit; unless it was just revealed.
QString subjectOf(const PieceChange& change)
{
    const QString name =
        withoutMarkup(change.before && !change.isRevealed ? change.before->name : change.latest().name);
    return name.isEmpty() ? Tr::tr("A piece") : name;
}

QString sentenceOf(const QString& subject, const QString& predicate)
{
    //: %1 is a piece's name. %2 is one or more of the texts marked "after a piece's name", with commas
    //: between
    return Tr::tr("%1 %2", "what a piece does").arg(subject, predicate);
}

} // namespace

bool isRevealed(const PieceInPlay& before, const PieceInPlay& after)
{
    const Piece& was = before.piece();
    const Piece& is = after.piece();
    if (was.isMasked != is.isMasked)
        return was.isMasked;
    return was.hasSameTraits(is) && std::ranges::any_of(is.type->secretHolders(), [&](qsizetype i) {
               const auto* secrecy = is.trait(i).as<Secrecy>();
               return secrecy != nullptr && !was.hasSameState(i, is)
                      && !secrecy->ownerIn(QString::fromUtf8(is.states[i]));
           });
}

QStringList deedsBetween(const PieceInPlay& before, const PieceInPlay& after)
{
    const Piece& was = before.piece();
    const Piece& is = after.piece();
    if (was.isMasked != is.isMasked)
        return {is.isMasked ? Tr::tr("is masked", "after a piece's name")
                            : Tr::tr("is revealed", "after a piece's name")};
    if (!was.hasSameTraits(is))
        return {Tr::tr("is rebuilt with other traits", "after a piece's name")};
    QStringList deeds;
    for (qsizetype i = 0; i + 1 < is.traitCount(); ++i) {
        if (!was.hasSameState(i, is) && !differsOnlyInAliases(was.states[i], is.states[i]))
            deeds.append(
                traitDeed({before, i}, {after, i, &after.glossary()}, before.place() != after.place()));
    }
    deeds.removeAll(QString());
    deeds.removeDuplicates();
    return deeds;
}

QString withoutSide()
{
    return Tr::tr("observer", "in place of a side: Ann joins as observer");
}

QString describe(const PieceChange& change)
{
    return sentenceOf(subjectOf(change), predicateOf(change));
}

QString describe(const OtherChange& change)
{
    switch (change.kind) {
    case OtherChange::Kind::Deck:
    case OtherChange::Kind::Property:
        return u"%1: %2 → %3"_s.arg(change.name, orDash(change.before), orDash(change.after));
    case OtherChange::Kind::Turn: return Tr::tr("The turn is now %1").arg(change.after);
    case OtherChange::Kind::Player:
        if (change.before.isEmpty() && change.after == withoutSide())
            return Tr::tr("%1 joins", "a player").arg(change.name);
        return change.after.isEmpty() ? Tr::tr("%1 leaves the game").arg(change.name)
                                      : Tr::tr("%1 joins as %2").arg(change.name, change.after);
    case OtherChange::Kind::Note: return Tr::tr("%1: changed").arg(change.name);
    case OtherChange::Kind::Boards:
        return Tr::tr("%1 now has the boards %2").arg(change.name, orDash(change.after));
    case OtherChange::Kind::Scenario:
        return u"%1: %2"_s.arg(change.name, change.after.isEmpty() ? Tr::tr("none now") : change.after);
    case OtherChange::Kind::Thread: return Tr::tr("Line of sight %1 → %2").arg(change.before, change.after);
    }
    Q_UNREACHABLE();
}

QStringList sentencesOf(const Changes& changes)
{
    QStringList predicates;
    QHash<QString, QStringList> subjects;
    QList<PieceChange> ordered = changes.pieces;
    std::ranges::stable_partition(ordered, &PieceChange::isMove);
    for (const PieceChange& change : std::as_const(ordered)) {
        if (!change.isNoticeable())
            continue;
        const QString predicate = predicateOf(change);
        if (!subjects.contains(predicate))
            predicates.append(predicate);
        subjects[predicate].append(subjectOf(change));
    }

    QStringList sentences;
    for (const QString& predicate : std::as_const(predicates)) {
        // "With" keeps the verb singular, however many there are.
        const QStringList names = subjects.value(predicate);
        const QString sentence = sentenceOf(names.first(), predicate);
        if (names.size() == 1)
            sentences.append(sentence);
        else if (names.size() == 2)
            //: %1 is a sentence, such as "Hussars moves A1 → B1". %2 is a piece that does the same
            sentences.append(Tr::tr("%1, with %2").arg(sentence, names.last()));
        else
            //: %1 is a sentence, such as "Hussars moves A1 → B1". Other pieces do the same
            sentences.append(Tr::tr("%1, with %n others", nullptr, toInt(names.size() - 1)).arg(sentence));
    }
    for (const OtherChange& change : changes.others)
        sentences.insert(change.kind == OtherChange::Kind::Turn ? 0 : sentences.size(), describe(change));
    return sentences;
}

} // namespace hexlens
