#include "core/module/turn_track.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/expr/format.h"
#include "core/expr/local_scope.h"

namespace hexlens {
namespace {

constexpr qsizetype firstChildField = 4;

QList<const Element*> turnLevelsOf(const Element& parent)
{
    QList<const Element*> levels = parent.members();
    levels.removeIf([](const Element* member) { return !member->kind().endsWith("TurnLevel"_L1); });
    return levels;
}

/// `$level1$`, `$level2$`… in front of the global properties.
class TurnScope final : public Scope {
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
    StepBudget& budget() const override { return m_globals->budget(); }

private:
    QStringList m_levels;
    const Scope* m_globals;
};

/// Notes the values of sibling levels and all below them, and returns the texts of the active ones.
QStringList readTurnLevels(const Element& parent, const QStringList& states, int active, const Scope& globals,
                           const Glossary& glossary, Turn& turn)
{
    QStringList activeTexts;
    const QList<const Element*> levels = turnLevelsOf(parent);
    for (qsizetype i = 0; i < levels.size(); ++i) {
        const Element& level = *levels[i];
        const QStringList fields = splitSequence(states.value(i), ';');
        const bool isList = level.is("ListTurnLevel");
        const int current = java::parseInt(fields[0]).value_or(isList ? 0 : level.number("start"));
        const QString value =
            isList ? splitList(level.value("list")).value(current) : QString::number(current);
        turn.levels.append({level.value("property"), value});

        const QStringList inner = readTurnLevels(level, fields.mid(firstChildField), fields.value(1).toInt(),
                                                 globals, glossary, turn);
        const Format format(glossary.component(level.value("turnFormat", u"$value$"_s)));
        const QString shown = isList ? glossary.component(value) : value;
        if (i == active)
            activeTexts =
                QStringList{format.evaluate(LocalScope(globals, {{"value"_L1, shown}})).value_or(shown)}
                + inner;
    }
    return activeTexts;
}

QStringList firstLevelStates(const Element& parent)
{
    QStringList states;
    for (const Element* level : turnLevelsOf(parent)) {
        const QStringList allEnabled(splitList(level->value("list")).size(), u"true"_s);
        const QStringList own = level->is("ListTurnLevel")
                                    ? QStringList{u"0"_s, u"0"_s, u"0"_s, allEnabled.join(u',')}
                                    : QStringList{QString::number(level->number("start")), u"0"_s,
                                                  level->value("loop", u"false"_s),
                                                  QString::number(level->number("loopLimit", -1))};
        states.append(joinSequence(own + firstLevelStates(*level), ';'));
    }
    return states;
}

} // namespace

Turn readTurn(const Element& tracker, const QString& state, const Scope& globals, const Glossary& glossary)
{
    Turn turn;
    const QStringList fields = splitSequence(state, '|');
    const QStringList texts =
        readTurnLevels(tracker, fields.mid(1), fields[0].toInt(), globals, glossary, turn);
    const Format format(
        glossary.component(tracker.value("turnFormat", u"$level1$ $level2$ $level3$ $level4$"_s)));
    turn.text = format.evaluate(TurnScope(texts, globals)).value_or(texts.join(u' ')).trimmed();
    return turn;
}

QString firstTurnState(const Element& tracker)
{
    return joinSequence(QStringList{u"0"_s} + firstLevelStates(tracker), '|');
}

} // namespace hexlens
