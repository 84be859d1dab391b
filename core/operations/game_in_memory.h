#pragma once

#include "core/operations/operation.h"

namespace hexlens {

/// The context of a game that is in no file, as that of a pack's worked example or of a live table is.
class GameInMemory final : public Context {
public:
    GameInMemory(Game game, pack::Pack::Pointer pack, Viewpoint viewpoint = {}, Progress progress = {})
        : m_game(std::move(game)),
          m_pack(std::move(pack)),
          m_viewpoint(std::move(viewpoint)),
          m_progress(std::move(progress))
    {
    }

    /// `given` has neither `file` nor `setup` nor `step`.
    Result<Answer> ask(const Operation& operation, const QJsonObject& given);

    Viewpoint viewpoint() const override { return m_viewpoint; }
    Progress progress() const override { return m_progress; }
    void tell(const Notice& /*notice*/) override {}
    Result<Game> open(OpenRequest request) override;
    Result<pack::PackFolder> packFolder(const Module* module) override;
    Result<pack::Pack::Pointer> rules(const Module& /*module*/, bool /*isNeeded*/) override { return m_pack; }

private:
    Game m_game;
    pack::Pack::Pointer m_pack;
    Viewpoint m_viewpoint;
    Progress m_progress;
};

} // namespace hexlens
