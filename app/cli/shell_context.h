#pragma once

#include "app/cli/supervisor.h"
#include "core/operations/context.h"

#include <QCommandLineParser>

namespace hexlens {

/// The command line's way to the files: any that the user names, with the module, the boards and the pack
/// that the options name or that are found around them. Warnings go to standard error at once.
class ShellContext final : public Context {
public:
    ShellContext(const QCommandLineParser& parser, Supervisor& supervisor)
        : m_parser(&parser), m_supervisor(&supervisor)
    {
    }

    /// The arguments that are no options. `--sample` puts the sample's log first.
    QStringList operands() const;
    /// Whether the options left it unclear which pack or module is meant.
    bool isWrongCall() const { return m_isWrongCall; }

    Viewpoint viewpoint() const override;
    /// Those that the user has chosen in the window.
    ModulePreferences preferences(const Module& module) const override
    {
        return storedPreferences(module.name());
    }
    Progress progress() const override { return m_supervisor->progress(); }
    void tell(const Notice& notice) override;
    Result<Game> open(OpenRequest request) override;
    QString boardsFolder() const override;
    Result<pack::PackFolder> packFolder(const Module* module) override;
    Result<PackAndGame> packAndGame(const QString& named) override;
    Result<pack::Pack::Pointer> rules(const Module& module, bool isNeeded) override;
    /// `-` is standard input.
    Result<QString> readText(const QString& name) override;
    Result<std::shared_ptr<QFile>> openToRead(const QString& name) override;
    /// Never over a file that the call reads, or over any game or module.
    Result<void> writeResult(const QString& path, const QByteArray& bytes) override;
    Result<void> writeResult(const QString& path, QIODevice& content);
    void uninterrupted(const std::function<void()>& work) override;

private:
    /// None also if the verb has no such option.
    std::optional<QString> option(const QString& name) const;
    tl::unexpected<Error> wrongCall(const QString& message);

    const QCommandLineParser* m_parser;
    Supervisor* m_supervisor;
    bool m_isWrongCall = false;
    QStringList m_namesRead;
};

} // namespace hexlens
