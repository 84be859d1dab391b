#include "core/game/whole_game.h"

#include "core/game/redaction.h"

namespace hexlens {

QString WholeGame::ask(Handle piece, const Piece* drawn, Evaluation& evaluation,
                       const PieceReader::Question& question) const
{
    std::call_once(m_hasAliases, [this] {
        m_viewer.isReferee = true;
        redact(m_state, m_viewer);
        m_viewer.isReferee = false;
        m_state.isFiltered = false;
    });
    Entity entity = m_state.entities[piece];
    if (drawn != nullptr)
        entity.piece = *drawn;
    return question(PieceInPlay({&m_state, &m_viewer, &evaluation.unreported()}, entity));
}

} // namespace hexlens
