#include "core/pack/questions/news.h"

#include "core/game/piece_tag.h"
#include "core/report/captions.h"
#include "core/report/step_report.h"

#include <QJsonArray>

namespace hexlens::pack {

News News::of(const Game& game, qsizetype from, qsizetype to, const Viewpoint& viewpoint)
{
    return since(game.timeline[from].state, game, from, to, viewpoint);
}

News News::since(const GameState& base, const Game& game, qsizetype from, qsizetype to,
                 const Viewpoint& viewpoint)
{
    News news;
    const Changes changes =
        Changes::between(GameView(base, viewpoint), GameView(game.timeline[to].state, viewpoint));
    for (const PieceChange& change : changes.pieces) {
        if (change.isNoticeable())
            news.changes.append(pieceTag(change.id) + u' ' + describe(change).simplified());
    }
    for (const OtherChange& change : changes.others)
        news.changes.append(describe(change).simplified());

    const RollReader dice(game.module);
    for (qsizetype step = from + 1; step <= to; ++step) {
        const Moment& moment = game.timeline[step];
        if (moment.outcome.chat.isEmpty())
            continue;
        const StepReport report =
            StepReport::of(game, step, GameView(game.timeline[step - 1].state, viewpoint),
                           GameView(moment.state, viewpoint), dice);
        const bool tellsMore = !report.rolls.isEmpty() || !report.changes.isNoticeable()
                               || report.chat.size() > std::max<qsizetype>(report.changes.pieces.size(), 1);
        for (const ChatLine& line : report.chat) {
            if (tellsMore || line.kind == ChatLine::Kind::Talk)
                news.chat.append((moment.undoPartner ? Tr::tr("(undone) %1") : u"%1"_s)
                                     .arg(line.plainText().simplified()));
        }
    }
    return news;
}

QStringList News::lines() const
{
    constexpr qsizetype most = 120;
    QStringList all =
        changes.isEmpty() ? QStringList{Tr::tr("Nothing in view has changed.")} : atMost(most, changes);
    if (!chat.isEmpty())
        all.append(Tr::tr("Chat and dice, quoted from the log:"));
    if (chat.size() > most)
        all.append(Tr::tr("(the last %1 of %2 lines)").arg(most).arg(chat.size()));
    for (const QString& line : chat.last(std::min(chat.size(), most)))
        all.append("> "_L1 + line);
    return all;
}

QJsonObject News::toJson() const
{
    return {{"changes"_L1, QJsonArray::fromStringList(changes)},
            {"chat"_L1, QJsonArray::fromStringList(chat)}};
}

QStringList atMost(qsizetype most, const QStringList& lines)
{
    return lines.size() <= most ? lines
                                : lines.first(most) << Tr::tr("… and %1 more.").arg(lines.size() - most);
}

} // namespace hexlens::pack
