FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN node scripts/build.mjs library arcade kernel
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data /backups && ln -s /app/dist/cli.js /usr/local/bin/recade
USER node
ENV RECADE_HOST=0.0.0.0 RECADE_PORT=4600 RECADE_DATA=/data
VOLUME /data
EXPOSE 4600
HEALTHCHECK --start-period=40s --timeout=10s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.RECADE_PORT}/api/v1/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli.js"]
CMD ["serve"]
