#include "core/base/java.h"
#include "core/codec/command_tree.h"
#include "core/codec/sequence.h"
#include "core/game/command.h"

namespace hexlens::command {
namespace {

QByteArray tabbed(const QStringList& fields)
{
    return joinSequence(fields, '\t').toUtf8();
}

/// Valid only while the slice lives. It saves copying each piece of a large save once more.
QByteArray borrowed(const Slice& text)
{
    return QByteArray::fromRawData(text.view().data(), text.view().size());
}

QStringList coordinatesOf(QPoint point)
{
    return {QString::number(point.x()), QString::number(point.y())};
}

QByteArray spell(const Add& add)
{
    return "+/" + joinSequence(QList{add.id.text().toUtf8(), borrowed(add.type), borrowed(add.state)}, '/');
}

QByteArray spell(const Remove& remove)
{
    return "-/" + remove.id.text().toUtf8();
}

QByteArray spell(const Change& change)
{
    QList fields{change.id.text().toUtf8(), borrowed(change.newState)};
    if (change.oldState)
        fields.append(borrowed(*change.oldState));
    return "D/" + joinSequence(fields, '/');
}

QByteArray spell(const Move& move)
{
    const auto end = [](const QString& map, QPoint position, const std::optional<PieceId>& under) {
        return QStringList{map} + coordinatesOf(position) + QStringList{under ? under->text() : u"null"_s};
    };
    QStringList fields = QStringList{move.id.text()} + end(move.map, move.position, move.under)
                         + end(move.oldMap, move.oldPosition, move.oldUnder);
    if (move.player)
        fields.append(move.player->text());
    return "M/" + joinSequence(fields, '/').toUtf8();
}

QByteArray spell(const SetBoards& layout)
{
    if (!layout.vaslLayout.isEmpty())
        return layout.vaslLayout.toUtf8();
    QStringList fields{layout.map + "BoardPicker"_L1};
    for (const SetBoards::Choice& board : layout.boards) {
        fields.append(joinSequence(
            board.isReversed ? QStringList{board.name, u"rev"_s} : QStringList{board.name}, '/'));
        fields += coordinatesOf(board.slot);
    }
    return tabbed(fields);
}

QByteArray spell(const SetProperty& property)
{
    if (property.oldValue)
        return tabbed(
            {u"MutableProperty"_s, property.name, *property.oldValue, property.value, property.container});
    const QString path = (QStringList{property.name} + property.zonePath).join(u'\t');
    return joinSequence(QStringList{u"GlobalProperty\t"_s, path, property.value, property.container}, ';')
        .toUtf8();
}

QByteArray spell(const SetTurn& turn)
{
    return tabbed({"TURN"_L1 + turn.track, turn.state});
}

QByteArray spell(const Player& player)
{
    return tabbed(
        {u"PLAYER"_s, player.id.text(), player.name, player.side.isEmpty() ? u"<observer>"_s : player.side});
}

QByteArray spell(const Leave& leave)
{
    return tabbed({u"PYREMOVE"_s, leave.id.text()});
}

QByteArray spell(const Note& note)
{
    const QString lines = joinSequence(note.text.split(u'\n'), '|');
    switch (note.kind) {
    case Note::Kind::Scenario: return "NOTES\t" + lines.toUtf8();
    case Note::Kind::Public: return "PNOTES\t" + lines.toUtf8();
    case Note::Kind::Private: return tabbed({u"PNOTE"_s, note.owner.text(), lines});
    case Note::Kind::Delayed:
        return tabbed(QStringList{u"SNOTE"_s, note.title, note.owner.text(), flagText(note.isHidden), lines}
                      + note.signature);
    }
    Q_UNREACHABLE();
}

QByteArray spell(const Chat& chat)
{
    return "CHAT" + chat.text.toUtf8();
}

QByteArray spell(const DrawThread& thread)
{
    const QLine line = thread.line.value_or(thread.formerLine);
    const bool isShown = thread.line.has_value();
    // The flags say that it does not persist, and whether it is shown. Then VASL has its levels,
    // where VASSAL says whether the thread is reset.
    return tabbed(QStringList{u"LOS"_s, thread.id} + coordinatesOf(line.p1()) + coordinatesOf(line.p2())
                  + QStringList{flagText(false), flagText(isShown)}
                  + (thread.levels ? QStringList{java::toString(thread.levels->first),
                                                 java::toString(thread.levels->second)}
                                   : QStringList{flagText(!isShown)}));
}

QByteArray spell(const Flare& flare)
{
    return tabbed(QStringList{u"FLARE"_s, flare.id} + coordinatesOf(flare.position));
}

QByteArray spell(const PlaySound& sound)
{
    return "AUDIO\t" + sound.clip.toUtf8();
}

QByteArray spell(const ShowDice& dice)
{
    QStringList fields{u"SHOW_RESULTS"_s, dice.button};
    for (const int face : dice.faces)
        fields.append(QString::number(face));
    return tabbed(fields);
}

QByteArray spell(const UseExtension& extension)
{
    return tabbed({u"EXT"_s, extension.name, extension.version});
}

QByteArray spell(const BeginSave& /*mark*/)
{
    return startOfSave.toByteArray();
}

QByteArray spell(const EndSave& /*mark*/)
{
    return endOfSave.toByteArray();
}

QByteArray spell(const UndoMark& mark)
{
    return tabbed({u"UNDO"_s, flagText(mark.isStart)});
}

template <typename Verbatim>
    requires std::same_as<decltype(Verbatim::text), Slice>
QByteArray spell(const Verbatim& command)
{
    return command.text.view().toByteArray();
}

} // namespace

Kept Kept::piecesAreSetUp()
{
    return {Slice("SETUP_STACK\t"_ba)};
}

Kept Kept::startupCommandHasRun(qsizetype index)
{
    return {Slice(tabbed({u"SGKC"_s, u"SGKC%1"_s.arg(index), flagText(true)}))};
}

QByteArray write(const Command& command)
{
    return std::visit([](const auto& kind) { return spell(kind); }, command);
}

} // namespace hexlens::command
