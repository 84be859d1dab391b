#pragma once

#include "core/archive/gzip.h"
#include "core/render/module_pictures.h"
#include "core/vasl/los/pair_table.h"
#include "core/vasl/terrain/counters.h"
#include "core/vasl/terrain/los_builder.h"
#include "tests/support/games.h"
#include "tests/vasl/terrain/vasl_reasons.h"

/// VASL's real module, boards and saves, for the tests and the benchmarks.
namespace hexlens::test {

inline bool hasVaslCorpus()
{
    return QFileInfo::exists(corpusPath(u"vasl/VASL.vmod"_s));
}

/// Loads the module once.
class VaslCorpus {
public:
    /// A board such as `bd03`, or a save such as `six-boards`.
    Game open(const QString& name)
    {
        const QString path = name.startsWith("bd"_L1) ? u"vasl/boards/%1"_s : u"vasl/saves/%1.vsav"_s;
        const OpenRequest request{.path = corpusPath(path.arg(name)),
                                  .modulePath = corpusPath(u"vasl/VASL.vmod"_s),
                                  .module = m_module};
        Game game = must(Game::open(request, {measureImage}));
        m_module = game.module;
        return game;
    }

    /// As an observer sees it.
    los::Battlefield field(const QString& name)
    {
        const Game game = open(name);
        const GameView view(game.timeline[0].state, {});
        Diagnostics ignored;
        const los::LosMap::Pointer map = must(
            los::buildLosMap(layoutOf(game), ignored, {.isWithoutMargin = game.kind == Game::Kind::Board}));
        return los::battlefieldOf(map, view, *m_module->vaslMap());
    }

    static const BoardLayout& layoutOf(const Game& game)
    {
        return game.timeline[0].state.layout(game.module->vaslMap()->index);
    }

    /// VASL's answers, as TSV.
    static QString answers(const QString& name)
    {
        const QByteArray packed = readFile(corpusPath(u"vasl/expected/%1.los.tsv.gz"_s.arg(name)));
        return QString::fromUtf8(must(gunzip(packed, 100'000'000)));
    }

    /// VASL's sentence for each reason that its answers on a map give.
    static QHash<los::Reason, QString> sentences(const QString& name)
    {
        const QStringList rows = answers(name).split(u'\n', Qt::SkipEmptyParts);
        const qsizetype column = rows.first().split(u'\t').indexOf(u"reason"_s);
        QHash<los::Reason, QString> found;
        for (const QString& row : rows) {
            const QString sentence = row.section(u'\t', column, column);
            if (const std::optional<los::Reason> reason = reasonMeantBy(sentence))
                found.insert(*reason, sentence);
        }
        return found;
    }

    static std::vector<los::Line> lines(const los::Battlefield& field, const QString& name)
    {
        std::vector<los::Line> all;
        for (const los::PairRow& row : must(los::PairReader(field).read(answers(name), true)))
            all.push_back(must(row.line));
        return all;
    }

private:
    Module::Pointer m_module;
};

} // namespace hexlens::test
