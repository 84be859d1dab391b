#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/uses.h"

namespace hexlens::fuzz {
namespace {

QList<QByteArray> bytesOf(const QList<Slice>& parts)
{
    QList<QByteArray> bytes;
    for (const Slice& part : parts)
        bytes.append(part.view().toByteArray());
    return bytes;
}

/// The input is a piece's type, a line break, and its state.
class ChainsTarget final : public Target {
public:
    QList<QByteArray> seeds() const override
    {
        const GameState& state = test::endOf(m_posed);
        QList<QByteArray> pieces;
        for (const Entity* entity : inSavingOrder(state.entities)) {
            const ChainForm form = pieces.size() % 4 == 0 ? ChainForm::Nested : ChainForm::Flat;
            if (entity->isPiece() || entity->isDeck())
                pieces.append(entity->piece.typeText(form) + '\n'
                              + joinChain(presentStates(state, *entity), form));
        }
        for (QByteArray& line : seedLines(u"chains.txt"_s))
            pieces.append(line.replace('~', '\n'));
        return pieces;
    }

    bool run(const QByteArray& input) const override
    {
        const QByteArray type = input.left(input.indexOf('\n'));
        const QByteArray state = input.mid(type.size() + 1);
        const QList<QByteArray> parts = input.split(';').mid(0, 20);
        for (const ChainForm form : {ChainForm::Nested, ChainForm::Flat}) {
            require(input.contains('\t')
                        || bytesOf(splitStateChain(Slice(joinChain(parts, form)), parts.size())) == parts,
                    "splitting undoes joining");
        }
        const QByteArray text = test::gameText({"GalleryBoardPicker\tSquares\t0\t0", "PLAYER\tred\tRosa\tRed",
                                                test::addPiece("2", "B", "Gallery;64;64"),
                                                "+/" + joinSequence(QList{"1"_ba, type, state}, '/')});
        const Result<SaveFile> save = SaveFile::fromText(text, u"a.vsav"_s);
        if (!save)
            return false;
        const Game game = gameOf(m_posed.module, *save);
        const PieceId id(u"1"_s);
        if (test::endOf(game).entities.find(id) == nullptr)
            return false;
        showGame(game, input.size() % 2 == 0 ? test::referee() : Viewpoint{});
        useMenu(Session(game), test::player("red"), id);
        return true;
    }

private:
    Game m_posed = test::openGame(test::fixturePath(u"traits/posed.vsav"_s));
};

} // namespace

std::unique_ptr<Target> chainsTarget()
{
    return std::make_unique<ChainsTarget>();
}

} // namespace hexlens::fuzz
