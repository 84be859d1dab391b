#include "core/module/turn_track.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/expr/format.h"
#include "core/expr/local_scope.h"

namespace hexlens {
namespace {

constexpr qsizetype firstChildField = 4;

std::vector<TurnTrack::Level> turnLevelsOf(const Element& parent)
{
    std::vector<TurnTrack::Level> levels;
    for (const Element* level : parent.members()) {
        if (level->kind().endsWith("TurnLevel"_L1))
            levels.push_back({.property = level->value("property"),
                              .format = level->value("turnFormat", u"$value$"_s),
                              .isList = level->is("ListTurnLevel"),
                              .items = splitList(level->value("list")),
                              .start = level->number("start"),
                              .step = level->number("incr", 1),
                              .loops = level->value("loop", u"false"_s),
                              .loopLimit = level->number("loopLimit", -1),
                              .inner = turnLevelsOf(*level)});
    }
    return levels;
}

/// `$level1$`, `$level2$`… in front of the global properties.
class TurnScope final : public NestedScope {
public:
    TurnScope(QStringList levels, const Scope& globals) : m_levels(std::move(levels)), m_globals(&globals) {}

    Result<std::optional<QString>> property(const QString& name) const override
    {
        const std::optional<int> level =
            name.startsWith("level"_L1) ? java::parseInt(QStringView(name).sliced(5)) : std::nullopt;
        if (level && *level > 0)
            return m_levels.value(*level - 1);
        return m_globals->property(name);
    }

protected:
    const Scope& outer() const override { return *m_globals; }

private:
    QStringList m_levels;
    const Scope* m_globals;
};

/// Notes the values of sibling levels and all below them, and returns the texts of the active ones.
QStringList readTurnLevels(const std::vector<TurnTrack::Level>& levels, const QStringList& states, int active,
                           const Scope& globals, const Glossary& glossary, Turn& turn)
{
    QStringList activeTexts;
    for (qsizetype i = 0; i < std::ssize(levels); ++i) {
        const TurnTrack::Level& level = levels[i];
        const QStringList fields = splitSequence(states.value(i), ';');
        const int current = java::parseInt(fields[0]).value_or(level.isList ? 0 : level.start);
        const QString value = level.isList ? level.items.value(current) : QString::number(current);
        turn.levels.append({level.property, value});

        const QStringList inner = readTurnLevels(level.inner, fields.mid(firstChildField),
                                                 fields.value(1).toInt(), globals, glossary, turn);
        const Format format(glossary.component(level.format));
        const QString shown = level.isList ? glossary.component(value) : value;
        if (i == active)
            activeTexts =
                QStringList{format.evaluate(LocalScope(globals, {{"value"_L1, shown}})).value_or(shown)}
                + inner;
    }
    return activeTexts;
}

QStringList firstLevelStates(const std::vector<TurnTrack::Level>& levels)
{
    QStringList states;
    for (const TurnTrack::Level& level : levels) {
        const QStringList allEnabled(level.items.size(), u"true"_s);
        const QStringList own = level.isList ? QStringList{u"0"_s, u"0"_s, u"0"_s, allEnabled.join(u',')}
                                             : QStringList{QString::number(level.start), u"0"_s, level.loops,
                                                           QString::number(level.loopLimit)};
        states.append(joinSequence(own + firstLevelStates(level.inner), ';'));
    }
    return states;
}

} // namespace

TurnTrack TurnTrack::read(const Element& tracker)
{
    TurnTrack track{tracker.value("name"),
                    tracker.value("turnFormat", u"$level1$ $level2$ $level3$ $level4$"_s),
                    tracker.value("reportFormat", u"Turn updated from $oldTurn$ to $newTurn$"_s),
                    turnLevelsOf(tracker),
                    {}};
    for (const Element* hotkey : tracker.members("TurnGlobalHotkey"))
        track.hotkeys.append(
            {hotkey->value("match"), hotkey->value("hotkey"), hotkey->value("reportFormat")});
    return track;
}

Turn TurnTrack::turnAt(const QString& state, const Scope& globals, const Glossary& glossary) const
{
    Turn turn;
    const QStringList fields = splitSequence(state, '|');
    const QStringList texts =
        readTurnLevels(levels, fields.mid(1), fields[0].toInt(), globals, glossary, turn);
    turn.text = Format(glossary.component(format))
                    .evaluate(TurnScope(texts, globals))
                    .value_or(texts.join(u' '))
                    .trimmed();
    return turn;
}

QString TurnTrack::firstState() const
{
    return joinSequence(QStringList{u"0"_s} + firstLevelStates(levels), '|');
}

} // namespace hexlens
