#include "core/operations/pack/news.h"

#include "core/game/piece_tag.h"
#include "core/queries/captions.h"
#include "core/queries/step_report.h"

#include <QJsonArray>

namespace hexlens::pack {

namespace {

QStringList chatWorthTelling(const Game& game, qsizetype step, const Viewpoint& viewpoint,
                             const RollReader& dice)
{
    const Moment& moment = game.timeline[step];
    const qsizetype count = moment.outcome.chat.size();
    const auto tellsMoreThanChanges = [&] {
        const Changes changes = Changes::between(GameView(game.timeline[step - 1].state, viewpoint),
                                                 GameView(moment.state, viewpoint));
        return !changes.isNoticeable() || count > std::max<qsizetype>(changes.pieces.size(), 1);
    };
    const bool tellsAll = count == 0 || count == moment.step.commands.size()
                          || !dice.rollsIn(moment.outcome).isEmpty() || tellsMoreThanChanges();
    QStringList lines;
    for (const QString& stored : moment.outcome.chat) {
        if (const ChatLine line = ChatLine::parse(stored, *game.module);
            tellsAll || line.kind == ChatLine::Kind::Talk)
            lines.append(
                (moment.undoPartner ? Tr::tr("(undone) %1") : u"%1"_s).arg(line.plainText().simplified()));
    }
    return lines;
}

} // namespace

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
    for (qsizetype step = from + 1; step <= to; ++step)
        news.chat += chatWorthTelling(game, step, viewpoint, dice);
    return news;
}

QStringList News::lines() const
{
    QStringList all = changes.isEmpty() ? QStringList{Tr::tr("Nothing in view has changed.")} : changes;
    if (!chat.isEmpty())
        all.append(Tr::tr("Chat and dice, quoted from the log:"));
    for (const QString& line : chat)
        all.append("> "_L1 + line);
    return all;
}

QJsonObject News::toJson() const
{
    return {{"changes"_L1, QJsonArray::fromStringList(changes)},
            {"chat"_L1, QJsonArray::fromStringList(chat)}};
}

} // namespace hexlens::pack
