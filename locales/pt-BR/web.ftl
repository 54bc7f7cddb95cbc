# The browser. The page shows each `web-` message by itself, so that is one line of plain text.

web-no-webgl = O Downhaul precisa de WebGL2, que este navegador não oferece. Ative a aceleração de hardware ou tente outro navegador.
web-too-old = Este navegador é antigo demais para o Downhaul. Atualize-o ou tente outro.
web-not-loaded = Não foi possível baixar o jogo. Verifique a conexão e recarregue a página.
web-crashed = O Downhaul teve uma falha própria. Seu progresso e o salvamento automático do editor foram mantidos. Recarregue a página para continuar.
storage-full = O armazenamento do navegador está cheio. O que você fizer agora dura até fechar a página: exporte em Opções.
storage-forbidden = O navegador não deixa o jogo salvar. O que você fizer dura até fechar a página: exporte em Opções.
clipboard-refused = O navegador recusou a área de transferência. Para colar, use Ctrl+V.
link-copied = O link está na área de transferência. Caracteres: { $count }
link-no-level = Não há nenhuma fase incluída `{ $name }`.
replays-note-browser = Sua melhor vitória de cada fase é guardada, e qualquer voo pode ser salvo na pausa. Solte um replay na página para assistir.
