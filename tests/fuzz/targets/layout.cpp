#include "core/vasl/terrain/los_builder.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/uses.h"
#include "tests/vasl/terrain/own_board.h"

namespace hexlens::fuzz {
namespace {

/// The input is VASL's command that lays out the boards.
class LayoutTarget final : public Target {
public:
    QList<QByteArray> seeds() const override
    {
        QList<QByteArray> layouts = seedLines(u"layouts.txt"_s);
        for (QByteArray& layout : layouts)
            layout.replace(' ', '\t').append('\t');
        return layouts;
    }

    bool run(const QByteArray& input) const override
    {
        const Result<QList<BoardChoice>> boards = parseBoardsCommand(QString::fromUtf8(input));
        const Result<SaveFile> save = SaveFile::fromText(test::gameText({input}), u"a.vsav"_s);
        if (!boards || !save)
            return false;
        const Game game = gameOf(m_boards.module(), *save);
        const BoardLayout& layout = test::endOf(game).layout(game.module->vaslMap()->index);
        measureBoards(layout);
        for (const PlacedBoard& placed : layout.boards()) {
            if (const VaslBoard::Pointer& board = placed.board->vasl())
                CropLimits::of(board->choice, *board->archive).rectangle(*board->archive);
        }
        if (qint64{layout.size().width()} * layout.size().height() < 4'000'000 && isOneIn(16, input)) {
            Diagnostics ignored;
            if (const Result<los::LosMap::Pointer> map = los::buildLosMap(layout, ignored))
                traceLines(*map);
        }
        return true;
    }

private:
    test::OwnBoards m_boards;
};

} // namespace

std::unique_ptr<Target> layoutTarget()
{
    return std::make_unique<LayoutTarget>();
}

} // namespace hexlens::fuzz
