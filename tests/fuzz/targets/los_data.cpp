#include "core/archive/gzip.h"
#include "core/vasl/terrain/los_builder.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/uses.h"
#include "tests/vasl/terrain/own_board.h"

namespace hexlens::fuzz {
namespace {

using test::must;

constexpr QSize scrapSize(113, 65);

/// The input is a board's `LOSData`, packed or not. One of three hexes by one also becomes a map.
class LosDataTarget final : public Target {
public:
    QList<QByteArray> seeds() const override
    {
        const los::PixelGrid village = test::OwnBoards::dataOf(test::village()).pixels;
        const los::LosData speck{2, 1, los::PixelGrid({4, 3}, {1, 60}), {true, false, true}};
        QList<QByteArray> streams{speck.toBytes(), must(gunzip(speck.toBytes(), limits::mebibyte))};
        for (int left = 0; left < 7; ++left) {
            for (int top = 1; top < 5; ++top) {
                los::LosData scrap{3, 1, los::PixelGrid(scrapSize, {}), {false, true, false, false}};
                scrap.pixels.paste(village, {QPoint(left * 225 / 2, top * 129 / 2), scrapSize}, {}, false);
                streams.append(must(gunzip(scrap.toBytes(), limits::mebibyte)));
            }
        }
        return streams;
    }

    bool run(const QByteArray& input) const override
    {
        const QByteArray packed = input.startsWith("\x1f\x8b") ? input : gzip(input);
        const Result<los::LosData> data = los::LosData::read(packed);
        if (!data)
            return false;
        require(must(los::LosData::read(data->toBytes())) == *data, "reading undoes writing");
        auto archive = std::make_shared<BoardArchive>(*must(m_boards.module()->shelf().board(u"v"_s)));
        archive->zip = must(Archive::fromBytes(must(packZip({{BoardArchive::losEntry, packed}})), u"bdv"_s));
        archive->size = scrapSize;
        archive->columns = 3;
        archive->rows = 1;
        const auto board = std::make_shared<const VaslBoard>(
            VaslBoard{{u"v"_s}, m_boards.module()->shelf().tables(), archive, {}, {QPoint(), scrapSize}});
        const BoardLayout layout({{std::make_shared<const Board>(board, false), {}}}, {0, 0}, {});
        Diagnostics ignored;
        traceLines(must(los::buildLosMap(layout, ignored)));
        return true;
    }

private:
    test::OwnBoards m_boards;
};

} // namespace

std::unique_ptr<Target> losDataTarget()
{
    return std::make_unique<LosDataTarget>();
}

} // namespace hexlens::fuzz
