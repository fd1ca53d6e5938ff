# The full image has the compiler that SQLite's addon needs where no prebuilt one fits.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --no-audit --no-fund && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/data data
COPY --from=build /app/examples examples
RUN mkdir /data && chown node:node /data && ln -s /app/bin/boardfinder.js /usr/local/bin/boardfinder
USER node
ENV NODE_ENV=production BOARDFINDER_DATA=/data HOST=0.0.0.0 PORT=3000
# Left alone, the C library keeps freed memory for each thread: tens of megabytes in a busy server.
ENV MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=131072
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["boardfinder"]
CMD ["serve"]
