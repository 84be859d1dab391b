#include "core/base/near_matches.h"
#include "core/play/hand/board_change.h"
#include "core/play/planners.h"
#include "core/play/turn_levels.h"
#include "core/queries/chat.h"

// Properties, the turn, notes and chat.
namespace hexlens {
namespace {

Result<PropertyIndex> findGlobal(const GameView& view, const QString& name)
{
    const Module& module = view.module();
    QStringList keys;
    QStringList namesakes;
    PropertyIndex match{};
    for (qsizetype i = 0; i < module.properties().count(); ++i) {
        const auto index = static_cast<PropertyIndex>(i);
        if (!globalRule(view, index))
            continue;
        keys.append(module.propertyKey(index));
        if (keys.last() == name)
            return index;
        if (module.properties()[index].name == name) {
            namesakes.append(keys.last());
            match = index;
        }
    }
    if (namesakes.size() > 1)
        return fail(Tr::tr("Several properties are called \"%1\". Give one of: %2.")
                        .arg(name, namesakes.join(", "_L1)));
    if (namesakes.isEmpty())
        return fail(Tr::tr("There is no property \"%1\" in view that can be set.").arg(name)
                    + didYouMean(name, keys));
    return match;
}

template <typename... Kinds>
bool isAnyOf(const command::Command& parsed)
{
    return (std::holds_alternative<Kinds>(parsed) || ...);
}

struct NoteWording {
    QString title;
    QString inReport;
};

NoteWording wordingOf(const Note& note)
{
    switch (note.kind) {
    case Note::Kind::Scenario: return {Tr::tr("Edit the scenario notes"), u"the scenario notes"_s};
    case Note::Kind::Public: return {Tr::tr("Edit the public notes"), u"the public notes"_s};
    case Note::Kind::Private: return {Tr::tr("Edit the private notes"), {}};
    case Note::Kind::Delayed:
        return {Tr::tr("Edit the delayed note \"%1\"").arg(note.title),
                u"the delayed note \"%1\""_s.arg(note.title)};
    }
    Q_UNREACHABLE();
}

QStringList linesOf(QString text)
{
    return text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n').split(u'\n');
}

Result<QStringList> chatLinesOf(const QString& text)
{
    QStringList lines = linesOf(text);
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    if (lines.isEmpty())
        return fail(Tr::tr("The text is empty."));
    return lines;
}

} // namespace

Result<QString> plan(Draft& draft, const order::SetGlobal& order)
{
    const Result<PropertyIndex> index = findGlobal(draft.view(), order.name);
    TRY(index);
    const Result<QString> value = globalRule(draft.view(), *index).value_or(ValueRule{}).accept(order.value);
    if (!value)
        return fail(value.error().in(order.name));
    const GlobalProperty& property = draft.module().properties()[*index];
    const MapDefinition* map = property.map ? &draft.module().map(*property.map) : nullptr;
    if (draft.state().property(*index) != *value) {
        draft.setGlobal(*index, *value);
        if (!map || !map->onlyFor)
            draft.report(u"%1 is set to %2"_s.arg(draft.module().propertyKey(*index), *value));
    }
    return Tr::tr("Set %1").arg(property.name);
}

Result<QString> plan(Draft& draft, const order::SetTurn& order)
{
    const Result<QString> state = turnStateAfter(draft.state(), order);
    TRY(state);
    if (*state
        != turnStateAfter(draft.state(), {order::SetTurn::Way::ToValues, {}, order.track})
               .value_or(QString())) {
        draft.run(command::SetTurn{command::SetTurn::idOf(order.track), *state});
        const GameView observer(draft.state(), {});
        Evaluation evaluation;
        draft.report(currentTurns(observer.asSeen(evaluation)).at(order.track).text);
    }
    return Tr::tr("Set the turn");
}

Result<QString> plan(Draft& draft, const order::SetNote& order)
{
    if (!draft.module().isStandIn() && !draft.module().hasNotesWindow())
        return fail(Tr::tr("The module has no notes window, so VASSAL would drop the note."));
    Note note{order.kind, linesOf(order.text).join(u'\n')};
    if (order.kind == Note::Kind::Private || order.kind == Note::Kind::Delayed) {
        const std::optional<PlayerId>& password = draft.viewpoint().password;
        if (!password)
            return fail(Tr::tr("Private and delayed notes belong to a player, and you gave no password."));
        note.owner = *password;
    }
    if (order.kind == Note::Kind::Delayed) {
        if (order.title.trimmed().isEmpty())
            return fail(Tr::tr("A delayed note needs a title."));
        note.title = order.title;
        note.isHidden = order.isHidden;
        note.signature = {QLocale::c().toString(draft.style().time, u"MM/dd/yyyy h:mm AP"),
                          draft.editorName()};
    }
    QString title = wordingOf(note).title;
    for (const Note& old : draft.before().notes) {
        if (std::tie(old.kind, old.owner, old.title, old.text)
            != std::tie(note.kind, note.owner, note.title, note.text))
            continue;
        if (old.isHidden == note.isHidden)
            return title;
        note.signature = old.signature; // revealing a note does not change when it was written
    }
    draft.run(note);
    if (note.kind != Note::Kind::Private && !note.isHidden)
        draft.report(u"%1 edits %2"_s.arg(draft.editorName(), wordingOf(note).inReport));
    return title;
}

Result<QString> plan(Draft& draft, const order::Say& order)
{
    const Result<QStringList> lines = chatLinesOf(order.text);
    TRY(lines);
    for (const QString& line : *lines)
        draft.run(command::Chat{u"&lt;%1&gt; - %2"_s.arg(draft.editorName(), line)});
    return Tr::tr("Chat", "an edit that says something");
}

Result<QString> plan(Draft& draft, const order::Report& order)
{
    const Result<QStringList> lines = chatLinesOf(order.text);
    TRY(lines);
    for (const QString& line : *lines)
        draft.report(typedReportMark + u"%1: %2"_s.arg(draft.editorName(), line));
    return Tr::tr("Report", "an edit that adds a line to the chat");
}

Result<QString> plan(Draft& draft, const order::Record& order)
{
    using namespace command;
    if (isAnyOf<Add, Remove, Change, Move, BeginSave, EndSave>(order.command))
        return fail(Tr::tr("A command that changes pieces or starts a game cannot be recorded by itself."));
    draft.run(order.command);
    return order.caption;
}

Result<QString> plan(Draft& draft, const order::SetBoards& order)
{
    const MapDefinition& map = draft.module().map(order.map);
    GameState trial = draft.state();
    const StepOutcome outcome =
        Interpreter(trial.module).apply(trial, {{Slice(command::write(order.layout))}});
    if (trial.layouts.value(map.index) == draft.state().layouts.value(map.index))
        return fail(Tr::tr("The layout is not a command that lays out the map \"%1\".").arg(map.name));
    for (const Diagnostic& diagnostic : outcome.diagnostics.all()) {
        if (diagnostic.problem == Problem::MissingBoard)
            return fail(diagnostic.message);
    }
    draft.run(order.layout);
    if (order.piecesFollow && &map == draft.module().vaslMap())
        movePiecesWithBoards(draft, map, order.origins);
    return Tr::tr("Set the boards of %1").arg(map.name);
}

} // namespace hexlens
