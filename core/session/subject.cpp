#include "core/session/subject.h"

namespace hexlens {

QStringList subjectOf(const command::Command& parsed)
{
    if (const auto* player = std::get_if<Player>(&parsed))
        return {u"player"_s, player->id.text()};
    if (const auto* note = std::get_if<Note>(&parsed))
        return {u"note"_s, QString::number(qToUnderlying(note->kind)), note->owner.text(), note->title};
    if (const auto* boards = std::get_if<command::SetBoards>(&parsed))
        return {u"boards"_s, boards->map};
    if (const auto* thread = std::get_if<command::DrawThread>(&parsed))
        return {u"thread"_s, thread->id};
    if (const auto* turn = std::get_if<command::SetTurn>(&parsed))
        return {u"turn"_s, turn->track};
    if (const auto* property = std::get_if<command::SetProperty>(&parsed))
        return QStringList{u"property"_s, property->name}
               + (property->zonePath.isEmpty() ? QStringList{property->container} : property->zonePath);
    return {};
}

} // namespace hexlens
