#include "core/play/turn_levels.h"

#include "core/base/java.h"
#include "core/base/near_matches.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

/// The track or one of its levels, with its state taken apart.
struct Dial {
    const TurnTrack::Level* level; ///< null for the track
    QString name{};
    int value = 0;
    int activeChild = 0;
    QStringList settings{}; ///< a counter's loop and limit; a list's first item and its enabled items
    std::vector<Dial> children{};

    bool isList() const { return level->isList; }
    const QStringList& items() const { return level->items; }
    bool loops() const { return settings.value(0) == "true"_L1; }
    int limit() const { return settings.value(1).toInt(); }
};

void readDials(Dial& parent, const std::vector<TurnTrack::Level>& levels, const QStringList& states,
               const QStringList& firstStates, QStringList& names)
{
    for (const TurnTrack::Level& level : levels) {
        const qsizetype i = std::ssize(parent.children);
        const QStringList first = splitSequence(firstStates.value(i), ';');
        QStringList fields = states.value(i).isEmpty() ? first : splitSequence(states[i], ';');
        fields += first.mid(fields.size());
        const QString& property = level.property;
        names.append(property.isEmpty() || names.contains(property) ? u"level%1"_s.arg(names.size() + 1)
                                                                    : property);
        Dial dial{&level, names.last(), fields.value(0).toInt(), fields.value(1).toInt(), fields.mid(2, 2)};
        readDials(dial, level.inner, fields.mid(4), first.mid(4), names);
        parent.children.push_back(std::move(dial));
    }
    parent.activeChild = std::clamp(parent.activeChild, 0, std::max(toInt(parent.children.size()) - 1, 0));
}

Dial readTrack(const GameState& state, qsizetype track)
{
    const TurnTrack& tracker = state.module->turnTracks()[track];
    const QStringList fields = splitSequence(state.turnStates[track], '|');
    Dial root{.level = nullptr, .activeChild = fields[0].toInt()};
    QStringList names;
    readDials(root, tracker.levels, fields.mid(1), splitSequence(tracker.firstState(), '|').mid(1), names);
    return root;
}

QStringList childStates(const Dial& parent)
{
    QStringList states;
    for (const Dial& dial : parent.children)
        states.append(joinSequence(QStringList{QString::number(dial.value), QString::number(dial.activeChild)}
                                       + dial.settings + childStates(dial),
                                   ';'));
    return states;
}

/// A list's enabled items, in the order in which play meets them going this way.
QList<int> roundOf(const Dial& list, int way)
{
    const int count = toInt(list.items().size());
    const int first = std::max(list.settings.value(0).toInt(), 0);
    const QStringList enabled = splitList(list.settings.value(1));
    QList<int> round;
    for (int i = 0; i < count; ++i) {
        if (const int item = (first % count + i) % count; enabled.value(item) != "false"_L1)
            round.insert(way > 0 ? round.size() : 0, item);
    }
    return round;
}

void enterDial(Dial& dial, int way)
{
    if (dial.isList())
        dial.value = roundOf(dial, way).value(0);
    else
        dial.value = way > 0 ? dial.level->start : dial.limit();
    if (dial.children.empty())
        return;
    dial.activeChild = way > 0 ? 0 : toInt(dial.children.size()) - 1;
    enterDial(dial.children[dial.activeChild], way);
}

/// True if the value came round to where it began.
bool turnValue(Dial& dial, int way)
{
    if (dial.isList()) {
        const QList<int> round = roundOf(dial, way);
        const qsizetype next = round.indexOf(dial.value) + 1;
        dial.value = round.value(next < round.size() ? next : 0, dial.value);
        return next >= round.size();
    }
    const int start = dial.level->start;
    const int next = java::truncate(static_cast<double>(dial.value) + way * dial.level->step);
    const bool wraps = dial.loops() && (way > 0 ? next > dial.limit() : dial.value <= start);
    const int otherEnd = way > 0 ? start : dial.limit();
    dial.value = wraps ? otherEnd : next;
    return wraps;
}

/// Like an odometer: true if the levels inside came round, so that the parent must turn.
bool turnInside(Dial& parent, int way)
{
    const int count = toInt(parent.children.size());
    if (count == 0)
        return true;
    if (Dial& active = parent.children[parent.activeChild];
        !turnInside(active, way) || !turnValue(active, way))
        return false;
    const int next = parent.activeChild + way;
    parent.activeChild = (next + count) % count;
    if (count > 1)
        enterDial(parent.children[parent.activeChild], way);
    return next != parent.activeChild;
}

ValueRule dialRule(const Dial& dial)
{
    ValueRule rule{dial.isList() ? ValueRule::Editor::Text : ValueRule::Editor::Number};
    for (const QString& item : dial.isList() ? dial.items() : QStringList())
        rule.choices.append({item, item});
    if (!dial.isList() && dial.loops() && dial.limit() >= dial.level->start) {
        rule.least = dial.level->start;
        rule.most = dial.limit();
    }
    return rule;
}

void listDials(const Dial& parent, int depth, bool isActive, QList<TurnLevel>& levels)
{
    for (int i = 0; i < std::ssize(parent.children); ++i) {
        const Dial& dial = parent.children[i];
        levels.append({dial.name,
                       dial.isList() ? dial.items().value(dial.value) : QString::number(dial.value),
                       dialRule(dial), depth, isActive && i == parent.activeChild});
        listDials(dial, depth + 1, levels.last().isActive, levels);
    }
}

/// Sets the level of that name, and makes it the active one. False if there is none.
Result<bool> setDial(Dial& parent, const QString& name, const QString& value)
{
    for (int i = 0; i < std::ssize(parent.children); ++i) {
        Dial& dial = parent.children[i];
        const Result<bool> found = dial.name == name ? true : setDial(dial, name, value);
        TRY(found);
        if (!*found)
            continue;
        parent.activeChild = i;
        if (dial.name != name)
            return true;
        const Result<QString> accepted = dialRule(dial).accept(value);
        if (!accepted)
            return fail(accepted.error().in(name));
        dial.value = dial.isList() ? std::max(toInt(dial.items().indexOf(*accepted)), 0) : accepted->toInt();
        return true;
    }
    return false;
}

} // namespace

QList<TurnLevel> turnLevels(const GameState& state, qsizetype track)
{
    QList<TurnLevel> levels;
    if (track >= 0 && track < state.turnStates.size())
        listDials(readTrack(state, track), 0, true, levels);
    return levels;
}

Result<QString> turnStateAfter(const GameState& state, const order::SetTurn& order)
{
    QStringList names;
    for (const TurnLevel& level : turnLevels(state, order.track))
        names.append(level.name);
    if (names.isEmpty())
        return fail(Tr::tr("The module has no such turn track."));
    Dial root = readTrack(state, order.track);
    if (order.way != order::SetTurn::Way::ToValues)
        turnInside(root, order.way == order::SetTurn::Way::Next ? 1 : -1);
    for (const auto& [name, value] : order.values.asKeyValueRange()) {
        const Result<bool> found = setDial(root, name, value);
        TRY(found);
        if (!*found)
            return fail(Tr::tr("The turn track has no level \"%1\".").arg(name) + didYouMean(name, names));
    }
    return joinSequence(QStringList{QString::number(root.activeChild)} + childStates(root), '|');
}

} // namespace hexlens
