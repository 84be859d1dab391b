#include "core/render/watched_piece.h"

namespace hexlens {
namespace {

std::pair<Place, const BoardLayout*> surroundingsOf(const PieceInPlay& piece)
{
    const Place& place = piece.place();
    return {place, place.map ? &piece.asSeen().state->layout(*place.map) : nullptr};
}

} // namespace

bool Dependencies::holdFor(const PieceInPlay& piece, bool isPeeking) const
{
    const auto isStillGiven = [&](const Answer& answer) {
        if (answer.isOfPlace)
            return piece.placeProperty(answer.name) == answer.value;
        piece.budget() = {};
        const PropertyValue value = piece.sharedProperty(answer.name);
        return value && *value == answer.value;
    };
    return canBeChecked && wasPeeking.value_or(isPeeking) == isPeeking
           && (!place || *place == surroundingsOf(piece)) && std::ranges::all_of(answers, isStillGiven);
}

const Place& WatchedPiece::place() const
{
    m_noted->place = surroundingsOf(*m_piece);
    return m_piece->place();
}

const BoardLayout* WatchedPiece::layout() const
{
    return m_noted->place.emplace(surroundingsOf(*m_piece)).second;
}

std::optional<QString> WatchedPiece::placeProperty(const QString& name) const
{
    return m_noted->answers.emplace_back(Dependencies::Answer{name, true, m_piece->placeProperty(name)})
        .value;
}

PropertyValue WatchedPiece::sharedProperty(const QString& name) const
{
    PropertyValue value = m_piece->sharedProperty(name);
    if (value)
        m_noted->answers.push_back({name, false, *value});
    else
        m_noted->canBeChecked = false;
    return value;
}

std::unique_ptr<PieceReader> WatchedPiece::other(const PieceId& id) const
{
    m_noted->canBeChecked = false;
    return m_piece->other(id);
}

std::optional<QString> WatchedPiece::askAmongAllPieces(const Question& question) const
{
    std::optional<QString> answer = m_piece->askDrawnAs(piece(), question);
    if (answer)
        m_noted->canBeChecked = false;
    return answer;
}

Result<QString> WatchedPiece::call(const QString& function, const QStringList& arguments) const
{
    m_noted->canBeChecked = false;
    return m_piece->call(function, arguments);
}

} // namespace hexlens
