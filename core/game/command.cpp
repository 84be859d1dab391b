#include "core/game/command.h"

#include "core/base/java.h"
#include "core/codec/command_tree.h"
#include "core/codec/sequence.h"

namespace hexlens::command {
namespace {

Result<Command> tooFewFields(const QString& name)
{
    return fail(Tr::tr("A command (%1) has too few fields, and was passed over.").arg(name));
}

std::optional<QString> unlessNull(const QString& text)
{
    return text == "null"_L1 ? std::nullopt : std::optional(text);
}

Result<Command> parsePieceCommand(char letter, const Slice& rest)
{
    if (letter == '-')
        return Remove{PieceId(rest.toString())};
    const QList<Slice> fields = splitSequence(rest, '/');
    const auto text = [&](qsizetype index) { return fields[index].toString(); };
    const PieceId id(unlessNull(text(0)).value_or(QString()));
    if (letter == '+')
        return fields.size() < 3 ? tooFewFields(Tr::tr("add piece")) : Add{id, fields[1], fields[2]};
    if (letter == 'D') {
        if (fields.size() < 2)
            return tooFewFields(Tr::tr("change piece"));
        return Change{id, fields[1], fields.size() > 2 ? std::optional(fields[2]) : std::nullopt};
    }
    if (fields.size() < 9)
        return tooFewFields(Tr::tr("move piece"));
    return Move{id,
                text(1),
                pointOf(text(2), text(3)),
                std::optional<PieceId>(unlessNull(text(4))),
                text(5),
                pointOf(text(6), text(7)),
                std::optional<PieceId>(unlessNull(text(8))),
                fields.size() > 9 ? std::optional(PlayerId(text(9))) : std::nullopt};
}

QString multiLine(const QString& text)
{
    return splitSequence(text, '|').join(u'\n');
}

SetBoards parseBoards(const QString& map, const QStringList& fields)
{
    SetBoards command{map, {}};
    for (qsizetype i = 1; i < fields.size(); i += 3) {
        const QStringList board = splitSequence(fields[i], '/');
        command.boards.append(
            {board[0], board.value(1) == "rev"_L1, pointOf(fields.value(i + 1), fields.value(i + 2))});
    }
    return command;
}

Result<Command> parseRestoredProperty(const QString& text)
{
    const QStringList fields = splitSequence(text, ';');
    if (fields.size() < 3)
        return tooFewFields(u"GlobalProperty"_s);
    const QStringList path = fields[1].split(u'\t');
    return SetProperty{path[0], fields[2], fields.value(3), path.mid(1)};
}

ShowDice parseDice(const QStringList& fields)
{
    ShowDice command{fields[0], {}};
    for (const QString& face : fields.mid(1))
        command.faces.append(java::parseInt(face).value_or(0));
    return command;
}

DrawThread parseThread(const QStringList& fields)
{
    DrawThread thread{fields[1], std::nullopt};
    const QLine line(pointOf(fields[2], fields[3]), pointOf(fields[4], fields[5]));
    if (fields.value(8) != "true"_L1 && (fields.value(6) == "true"_L1 || fields.value(7) == "true"_L1))
        thread.line = line;
    else
        thread.formerLine = line;
    const std::optional<double> from = java::parseDouble(fields.value(8));
    const std::optional<double> to = java::parseDouble(fields.value(9));
    if (constexpr double highest = 100; from && to && std::abs(*from) < highest && std::abs(*to) < highest)
        thread.levels = {*from, *to};
    return thread;
}

struct Reader {
    QLatin1StringView name;
    qsizetype fewestFields;
    Command (*read)(const QStringList& fields);
};

using F = const QStringList&;
constexpr std::array<Reader, 11> tabCommands{{
    {"PLAYER"_L1, 4,
     [](F f) -> Command { return Player{PlayerId(f[1]), f[2], f[3] == "<observer>"_L1 ? QString() : f[3]}; }},
    {"PYREMOVE"_L1, 2, [](F f) -> Command { return Leave{PlayerId(f[1])}; }},
    {"MutableProperty"_L1, 4, [](F f) -> Command { return SetProperty{f[1], f[3], f.value(4), {}, f[2]}; }},
    {"PNOTE"_L1, 3,
     [](F f) -> Command { return Note{Note::Kind::Private, multiLine(f[2]), PlayerId(f[1])}; }},
    {"SNOTE"_L1, 5,
     [](F f) -> Command {
         return Note{Note::Kind::Delayed, multiLine(f[4]), PlayerId(f[2]), f[1], f[3] == "true"_L1, f.mid(5)};
     }},
    {"EXT"_L1, 2, [](F f) -> Command { return UseExtension{f[1], f.value(2)}; }},
    {"PLUGIN"_L1, 2, [](F f) -> Command { return UseExtension{f[1], f.value(2)}; }},
    {"SHOW_RESULTS"_L1, 2, [](F f) -> Command { return parseDice(f.mid(1)); }},
    {"FLARE"_L1, 4, [](F f) -> Command { return Flare{f[1], pointOf(f[2], f[3])}; }},
    {"UNDO"_L1, 2, [](F f) -> Command { return UndoMark{f[1] == "true"_L1}; }},
    {"LOS"_L1, 6, [](F f) -> Command { return parseThread(f); }},
}};

constexpr std::array keptCommands{"SETUP_STACK"_L1,  "SGKC"_L1,  "UNMASK"_L1, "LOCKSPOTAB"_L1,
                                  "CLOCKCONTROL"_L1, "CLOCK"_L1, "SEMAIL"_L1};
constexpr std::array transientCommands{""_L1, "AUDIO"_L1, "CHECK"_L1, "ALERT"_L1, "VASLLOSButtonCommand"_L1};

/// Only the letters at its start, since the rest of an unknown command may hold a password.
QString nameOfUnknown(const QString& text)
{
    constexpr qsizetype longest = 24;
    const auto* const end = std::ranges::find_if_not(
        text, [](QChar character) { return character.isLetter() || character == u'_'; });
    return text.left(std::min<qsizetype>(end - text.begin(), longest));
}

Result<Command> parseTabCommand(const Slice& whole)
{
    const QString text = whole.toString();
    const QStringList fields = splitSequence(text, '\t');
    const QString& name = fields[0];
    for (const Reader& reader : tabCommands) {
        if (name == reader.name)
            return fields.size() < reader.fewestFields ? tooFewFields(name) : reader.read(fields);
    }
    if (name == "NOTES"_L1 || name == "PNOTES"_L1)
        return Note{name == "NOTES"_L1 ? Note::Kind::Scenario : Note::Kind::Public,
                    multiLine(text.mid(name.size() + 1))};
    if (constexpr auto picker = "BoardPicker"_L1; name.endsWith(picker))
        return fields.size() == 1 ? Command(Transient{whole})
                                  : parseBoards(name.chopped(picker.size()), fields);
    if (constexpr auto turn = "TURN"_L1; name.startsWith(turn))
        return fields.size() < 2 ? tooFewFields(turn) : SetTurn{name.sliced(turn.size()), fields[1]};
    if (name.startsWith("SpecialDiceButton"_L1))
        return parseDice(fields);
    const auto isName = [&](QLatin1StringView known) { return name == known; };
    if (std::ranges::any_of(keptCommands, isName) || name.startsWith("Events"_L1))
        return Kept{whole};
    if (text.startsWith(boardsCommandStart))
        return SetBoards{{}, {}, text};
    if (constexpr auto finder = "PIECE_FINDER:"_L1; text.startsWith(finder))
        return Flare{{}, pointOf(text.mid(finder.size()).section(u',', 0, 0), text.section(u',', 1, 1))};
    if (const std::optional<VaslNews> news = VaslNews::parse(text))
        return Kept{whole, *news};
    return std::ranges::any_of(transientCommands, isName) ? Command(Transient{whole})
                                                          : Unknown{nameOfUnknown(text), whole};
}

} // namespace

std::optional<QStringList> Kept::playersAllowingUnmasking() const
{
    if (!text.view().startsWith("UNMASK\t"))
        return std::nullopt;
    return splitSequence(text.toString(), '\t').mid(1);
}

std::optional<PieceId> pieceNamedBy(const Command& command)
{
    return std::visit(
        [](const auto& kind) -> std::optional<PieceId> {
            if constexpr (requires {
                              { kind.id } -> std::same_as<const PieceId&>;
                          })
                return kind.id;
            else
                return std::nullopt;
        },
        command);
}

QList<PlayerId> passwordsIn(const Slice& text)
{
    struct Holder {
        QByteArrayView start;
        char delimiter;
        qsizetype first;
        qsizetype count;
    };
    constexpr std::array<Holder, 5> holders{{{"UNMASK\t", '\t', 1, -1},
                                             {"LOCKSPOTAB\t", '\t', 3, 1},
                                             {"HIP_FORT:", ':', 2, 2},
                                             {"DOUBLE_BLIND:", ':', 2, 2},
                                             {"ADDALL_NOROI:", ':', 3, 1}}};
    QList<PlayerId> passwords;
    for (const Holder& holder : holders) {
        if (!text.view().startsWith(holder.start))
            continue;
        for (const QString& field :
             splitSequence(text.toString(), holder.delimiter).mid(holder.first, holder.count))
            passwords.append(PlayerId(field));
    }
    return passwords;
}

QPoint pointOf(const QString& x, const QString& y)
{
    const auto coordinate = [](const QString& text) {
        return std::clamp(java::parseInt(text).value_or(0), -limits::coordinate, limits::coordinate);
    };
    return {coordinate(x), coordinate(y)};
}

Command parseOrPassOver(const Slice& text)
{
    return parse(text).value_or(Transient{});
}

Result<Command> parse(const Slice& text)
{
    const QByteArrayView bytes = text.view();
    if (bytes.size() >= 2 && bytes[1] == '/' && QByteArrayView("+-DM").contains(bytes[0]))
        return parsePieceCommand(bytes[0], text.after(2));
    if (constexpr QByteArrayView chat = "CHAT"; bytes.startsWith(chat))
        return Chat{text.after(chat.size()).toString()};
    if (constexpr QByteArrayView sound = "AUDIO\t"; bytes.startsWith(sound))
        return PlaySound{text.after(sound.size()).toString()};
    if (bytes.startsWith(startOfSave))
        return BeginSave{};
    if (bytes.startsWith(endOfSave))
        return EndSave{};
    if (bytes.startsWith("GlobalProperty\t;"))
        return parseRestoredProperty(text.toString());
    return parseTabCommand(text);
}

} // namespace hexlens::command
