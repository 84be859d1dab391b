#pragma once

#include "core/gamepack/model/pack_folder.h"
#include "core/operations/pack/position.h"
#include "tests/support/games.h"

#include <QDir>

namespace hexlens::test {

/// JSON with single quotes, which need no escapes.
QJsonObject jsonOf(QByteArray text);
/// A valid pack with these sections.
QJsonObject packJson(const QByteArray& sections);
/// Writes the sample's `pack.json` and its rulebook beside a copy of its module.
void writeSamplePack(const QString& modulePath);

/// A folder `game` with the sample's module, save and log, inside a folder of its own.
class SampleFolder {
public:
    enum class Pack : std::uint8_t { Complete, None };

    explicit SampleFolder(Pack pack = Pack::Complete);

    QString path(const QString& name = {}) const
    {
        return QDir::cleanPath(m_outer.filePath("game/"_L1 + name));
    }
    pack::PackFolder pack() const { return pack::PackFolder(path(u"millers-ford_pack"_s)); }
    Game game(const QString& suffix = QStringLiteral("vsav")) const
    {
        return openGame(path("millers-ford."_L1 + suffix));
    }

private:
    QTemporaryDir m_outer;
};

/// At the end of the game.
Result<Answer> ask(const Operation& question, const Game& game, const pack::Pack::Pointer& rules,
                   const QByteArray& arguments, const Viewpoint& viewpoint = {});
Game afterOrders(const Game& game, const QByteArray& orders, const Viewpoint& viewpoint = {});

} // namespace hexlens::test
